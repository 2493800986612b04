package enrich

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/textscan"
)

// Words with a dot are mostly products, sites and abbreviations, so only known
// extensions count. Each list starts and ends with a space.
const (
	// subjectExtensions say what a skill works on, even among its own files.
	subjectExtensions = " astro avro bib bicep bpmn c cc cpp cs csproj csv cu dart doc docm docx dotx drawio dwg dxf epub erl ex exs excalidraw" +
		" fasta fastq feature fsx gd geojson glb glsl go gql gradle graphql h hcl hpp hs hwp hwpx ics ino ipynb java jl jsx kt kts lua mdx mmd nix" +
		" odp ods odt parquet pdf php plist potx ppt pptx prisma proto puml qmd r rmd rs rst scala scss sln sol sql sqlite srt stl svelte swift" +
		" tex tf tfvars tsv tsx typ vcf vtt vue wasm wgsl xaml xls xlsm xlsx xltx zig "
	// toolExtensions are also what a skill's own scripts are written in.
	toolExtensions = " bash bat cjs js mjs pl ps1 py rb sh ts zsh "
	// commonExtensions come with skills on any subject.
	commonExtensions = " cfg conf css gif htm html ini jpeg jpg json json5 jsonc jsonl lock log md mdc mod mov mp3 mp4 png properties" +
		" svg toml txt wav webm webp xml yaml yml zip "
	knownNames = " Dockerfile Makefile Jenkinsfile Gemfile Podfile Procfile Vagrantfile CODEOWNERS .env .gitignore .gitattributes" +
		" .dockerignore .editorconfig .eslintrc .prettierrc .npmrc .cursorrules .bashrc .zshrc "
)

func knownExtension(extension string) bool {
	return textscan.InList(subjectExtensions, extension) || textscan.InList(toolExtensions, extension) || textscan.InList(commonExtensions, extension)
}

var (
	fileWord    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\w.*/~:@<>{}$\[\]-]+`) })
	sentenceEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[.!?;]\s+|。|\n\s*\n`) })
	exclusion   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(not (for|when|on|use|trigger|apply)|don['’]t (use|trigger)|never (use|for|trigger)|except|excluding|instead of|rather than|skip (for|when|if))\b`)
	})
)

// inScope returns the sentences of text, each up to where it turns to what the
// skill is not for.
func inScope(text string) []string {
	sentences := sentenceEnd().Split(strings.NewReplacer("e.g. ", "e.g., ", "i.e. ", "i.e., ").Replace(text), -1)
	for i, sentence := range sentences {
		if at := exclusion().FindStringIndex(sentence); at != nil {
			sentences[i] = sentence[:at[0]]
		}
	}
	return sentences
}

func (p *proposer) mentionedFiles() {
	own := p.ownFiles()
	for _, sentence := range inScope(p.skill.Description()) {
		for _, mention := range subjectsOf(sentence) {
			if !slices.Contains(own, strings.TrimPrefix(mention, "./")) && !slices.Contains(own, "scripts/"+mention) {
				pattern, subject := globFor(mention)
				p.addGlob(pattern, Medium, p.cite(p.skill.SpanOf(descriptionKey), mention)+" names "+subject)
			}
		}
	}
}

// subjectsOf returns the words that name files, less the documents that are only
// consulted, as in "takes the rules from CLAUDE.md".
func subjectsOf(sentence string) []string {
	const cues, cueReach = " according based consult consults from reading see understand ", 3
	var subjects []string
	reach := 0
	for _, word := range fileWord().FindAllString(sentence, -1) {
		for _, mention := range splitAlternatives(word) {
			switch pattern, _ := globFor(mention); {
			case textscan.InList(cues, strings.ToLower(mention)):
				reach = cueReach
			case pattern == "" && mention != "/":
				reach--
			case pattern != "" && (reach <= 0 || path.Ext(pattern) != ".md" || strings.HasPrefix(path.Base(pattern), "*")):
				subjects = append(subjects, mention)
			}
		}
	}
	return subjects
}

// splitAlternatives reads ".csv/.tsv" as two extensions, and drops punctuation.
func splitAlternatives(word string) []string {
	word = strings.TrimRight(strings.Trim(strings.TrimRight(word, ".:"), "[]"), "*")
	if bold, ok := strings.CutPrefix(word, "**"); ok && !strings.HasPrefix(bold, "/") {
		word = bold
	}
	parts := strings.Split(word, "/")
	if slices.ContainsFunc(parts, func(part string) bool {
		return !knownExtension(strings.TrimPrefix(path.Ext(part), ".")) && !textscan.InList(knownNames, part)
	}) {
		return []string{word}
	}
	return parts
}

// globFor returns the glob for a word that names files, and what it names.
func globFor(word string) (pattern, subject string) {
	folder, name := folderGlob(word), path.Base(word)
	extension := strings.TrimPrefix(path.Ext(name), ".")
	stem := strings.TrimSuffix(name, "."+extension)
	switch {
	case strings.ContainsAny(word, ":@<>{}$[]~") || strings.HasPrefix(word, "/") || name == "SKILL.md":
		return "", ""
	case textscan.InList(knownNames, name):
		return folder + name, name
	case stem == "*" && extension != "" || stem == "" && knownExtension(extension):
		return folder + "*." + extension, "." + extension + " files"
	case !knownExtension(extension) || isProductName(word):
		return "", ""
	case isInfix(stem):
		return folder + "*" + name, name + " files"
	case strings.Contains(name, "*"):
		return folder + name, name + " files"
	}
	return folder + globs.Quote(name), name
}

// folderGlob keeps the folder that a word gives: "pages/*.json" is not every
// JSON file. A capital marks an alternative instead, as in "Docker/compose.yml".
func folderGlob(word string) string {
	folder := strings.TrimPrefix(path.Dir(word), "**/")
	if folder == "." || folder == "**" || strings.Contains(folder, "..") || folder != strings.ToLower(folder) {
		return "**/"
	}
	return "**/" + folder + "/"
}

// isInfix tells the double extension ".test.ts" from the file ".mcp.json".
func isInfix(stem string) bool {
	inner, dotted := strings.CutPrefix(strings.ToLower(stem), ".")
	return dotted && (knownExtension(inner) || textscan.InList(" agent config d instructions min module prompt spec stories test tests ", inner))
}

// isProductName tells Next.js, llama.cpp and skills.sh from files.
func isProductName(word string) bool {
	name := path.Base(word)
	stem, extension, _ := strings.Cut(name, ".")
	switch extension {
	case "js", "cpp", "sh", "rs", "pl", "jl", "cc", "c", "h", "r":
		return !strings.ContainsAny(stem, "_*") && !textscan.InList(" index main app server config install setup build lib mod ", stem)
	}
	return false
}

// bundledFiles guesses from the kinds of file that the skill ships as material.
func (p *proposer) bundledFiles() {
	const limit = 3
	before, seen := len(p.proposals), map[string]bool{}
	for _, name := range p.ownFiles() {
		extension := strings.TrimPrefix(path.Ext(name), ".")
		folder, _, _ := strings.Cut(name, "/")
		isMaterial := textscan.InList(subjectExtensions, extension) && !textscan.InList(" evals tests test docs data ", folder) ||
			textscan.InList(toolExtensions, extension) && textscan.InList(" templates examples ", folder)
		if isMaterial && !strings.HasPrefix(folder, "test_") && !seen[extension] && len(p.proposals)-before < limit {
			seen[extension] = true
			p.addGlob("**/*."+extension, Low, fmt.Sprintf("%s:1 is a bundled .%s file; the description does not name that kind", name, extension))
		}
	}
}
