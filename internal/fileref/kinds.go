package fileref

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/testfolder"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// HasFileExtension reports whether a name ends as the documents, scripts and
// data in a skill do.
func HasFileExtension(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	if dot < 1 || len(name)-dot > 9 {
		return false
	}
	switch strings.ToLower(name[dot+1:]) {
	case "md", "mdx", "markdown", "mdc", "txt", "rst", "adoc", "tex", "pdf", "docx", "xlsx", "pptx", "html", "htm", "css", "scss",
		"py", "sh", "bash", "zsh", "ps1", "bat", "cmd", "js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "rb", "pl", "php", "lua", "r",
		"go", "rs", "java", "kt", "swift", "cs", "c", "cpp", "h", "sql", "ipynb", "vue", "tf", "jl", "dot", "mmd", "drawio",
		"json", "jsonl", "jsonc", "yaml", "yml", "toml", "xml", "xsd", "csv", "tsv", "ini", "cfg", "conf", "bib", "sty",
		"tmpl", "tpl", "template", "j2", "jinja", "hbs", "example",
		"png", "jpg", "jpeg", "gif", "svg", "webp", "ico", "ttf", "otf", "woff", "woff2", "zip", "gz", "mp3", "mp4", "wav":
		return true
	}
	return false
}

// IsMarkdown reports whether a file is Markdown, by its name.
func IsMarkdown(name string) bool {
	extension := name[strings.LastIndexByte(name, '.')+1:]
	return len(extension) < len(name) && (strings.EqualFold(extension, "md") || extension == "markdown" || extension == "mdx")
}

// IsUsualFolder reports whether skills commonly keep files in a folder of that name.
func IsUsualFolder(name string) bool {
	switch strings.ToLower(name) {
	case "references", "reference", "refs", "scripts", "assets", "templates", "examples", "resources":
		return true
	}
	return false
}

// IsOccasionalFolder reports whether some skills have a folder of that name,
// though more projects do.
func IsOccasionalFolder(name string) bool {
	switch name {
	case "docs", "data", "prompts", "guides", "workflows", "tools", "bin":
		return true
	}
	return false
}

// IsProjectFile reports whether most projects have a file of that name, so that
// the name alone means the user's file and not the skill's.
func IsProjectFile(base string) bool {
	switch strings.ToLower(base) {
	case "readme.md", "agents.md", "claude.md", "gemini.md", "skill.md", "changelog.md", "contributing.md", "license.md", "license.txt",
		"package.json", "requirements.txt", "pyproject.toml", "tsconfig.json":
		return true
	}
	return false
}

// IsWorkspaceFile reports whether an OpenClaw workspace has a file of that name.
func IsWorkspaceFile(base string) bool {
	return textscan.InList(" soul.md identity.md user.md memory.md heartbeat.md ", strings.ToLower(base))
}

// IsTemplate reports, by its name, whether a bundled file is material for the
// agent's output rather than instructions or a tool.
func IsTemplate(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, "assets/") || strings.Contains(name, "template") || strings.Contains(name, "boilerplate") ||
		strings.Contains(name, "scaffold") || strings.Contains(name, "skeleton/") || strings.Contains(name, ".tmpl") || strings.Contains(name, ".tpl")
}

// IsCopied reports, by its name or the address in its header, whether a bundled
// file is somebody else's text, which the skill's author fetches again and does not edit.
func IsCopied(name string, file *source.File) bool {
	if path.Base(name) != skill.FileName && namesOrigin(file.Text) || strings.HasPrefix(path.Base(name), "llms-") {
		return true
	}
	for folder := range strings.SplitSeq(path.Dir(name), "/") {
		if textscan.InList(" sources upstream vendor vendored third_party third-party site-packages ", folder) || strings.HasSuffix(folder, "-upstream") || strings.HasSuffix(folder, "-mirror") {
			return true
		}
	}
	return false
}

// namesOrigin recognises a header with a line such as "source: https://...".
func namesOrigin(text string) bool {
	rest, hasHeader := strings.CutPrefix(text[:min(len(text), 1000)], "---")
	header, _, _ := strings.Cut(rest, "\n---")
	for line := range strings.Lines(header) {
		key, value, _ := strings.Cut(line, ":")
		if hasHeader && (key == "url" || strings.HasPrefix(key, "source")) && strings.HasPrefix(strings.TrimLeft(value, ` "'`), "http") {
			return true
		}
	}
	return false
}

// IsTestData reports, by its name, whether a bundled file belongs to the skill's
// tests or evals, where faults are planted on purpose.
func IsTestData(name string) bool {
	for part := range strings.SplitSeq(strings.ToLower(name), "/") {
		if testfolder.Is(part) {
			return true
		}
	}
	base := path.Base(name)
	return strings.HasPrefix(base, "test_") || strings.Contains(base, "_test.") || strings.Contains(base, ".test.") || strings.Contains(base, ".spec.")
}

// isBinary reports, by its name, whether a file is surely not text.
func isBinary(name string) bool {
	switch strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) {
	case "png", "jpg", "jpeg", "gif", "webp", "avif", "ico", "bmp", "tif", "tiff", "psd", "ttf", "otf", "woff", "woff2", "eot",
		"pdf", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "potx", "epub", "zip", "gz", "tgz", "bz2", "xz", "zst", "7z", "tar", "jar", "whl", "skill",
		"mp3", "mp4", "wav", "ogg", "mov", "webm", "glb", "bin", "exe", "dll", "so", "dylib", "o", "a", "wasm", "pyc", "class",
		"db", "sqlite", "parquet", "npy", "npz", "pkl", "pt", "onnx", "safetensors", "h5", "ds_store":
		return true
	}
	return false
}
