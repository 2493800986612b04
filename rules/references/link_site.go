package references

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// isOfWebSite recognises the links that come along when a site's pages are copied.
func isOfWebSite(graph *fileref.Graph, page *fileref.Page, use fileref.Use) bool {
	first, _, _ := strings.Cut(use.Path, "/")
	if use.Base != fileref.ProjectRoot {
		return use.Base == fileref.Relative && !strings.Contains(use.Path, ".") && !fileref.IsUsualFolder(first) && !graph.HasFolder(first)
	}
	return !isOnDrive(use.Path) && (!fileref.HasFileExtension(use.Path) || page.Depth > 0 && !fileref.IsMarkdown(use.Path))
}

// isSiteAddressOf recognises "./setup" for setup.md, as a documentation site links its pages.
func isSiteAddressOf(use fileref.Use, file string) bool {
	page := strings.TrimSuffix(path.Base(use.Path), ".html")
	return fileref.IsMarkdown(file) && strings.TrimSuffix(path.Base(file), path.Ext(file)) == page
}

// reportSiteLinks gives one finding for all of a page's links to a web site. They have
// one cause and one remedy, and a copied index has thousands.
func reportSiteLinks(p *rules.Pass, links []diag.Diagnostic) {
	if len(links) == 0 {
		return
	}
	d := links[0]
	d.Severity, d.Help = diag.Info, "if it is a page of a web site, write the whole address"
	d.Message += words.MoreLikeIt("file", len(links))
	p.Report(d)
}
