package references

import (
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

const siteHelp = "if it is a page of a web site, write the whole address"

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

// foldSiteLinks keeps one finding for all of a file's links to a web site. They have
// one cause and one remedy, and a copied index has thousands.
func foldSiteLinks(findings []diag.Diagnostic) []diag.Diagnostic {
	var kept []diag.Diagnostic
	first, others := map[*source.File]int{}, map[*source.File]int{}
	for _, d := range findings {
		if d.Help == siteHelp {
			if _, seen := first[d.File]; seen {
				others[d.File]++
				continue
			}
			first[d.File] = len(kept)
		}
		kept = append(kept, d)
	}
	for file, count := range others {
		kept[first[file]].Message += fmt.Sprintf(", and the file has %s more like it", words.Number(count))
	}
	return kept
}
