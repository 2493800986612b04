package adrclaim

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/decision"
)

// index is what one reading of the code leaves: where each word occurs, and how
// many files name each file.
type index struct {
	words map[string]*usage
	// stems is keyed by a file's name without its extension.
	stems    map[string]*usage
	searched int
}

type usage struct {
	// file and line are the most telling place; files counts all that have one.
	file, line, files, lastFile int32
	weight                      weight
}

// weight ranks the places of a word as evidence.
type weight uint8

// The weights of a line and of its file add up.
const (
	inComment weight = iota + 1
	inCode
	inDeclaration

	inData   weight = 0
	inTest   weight = inDeclaration
	inSource weight = 2 * inDeclaration
)

var (
	dataFile = pattern(`\.(?:txt|rst|adoc|json[cl]?|lock|csv|tsv|svg|map|snap|s?css|html|min\.js)$`)
	testFile = pattern(`[._]test\.|(?:^|/)(?:test_|(?:__tests__|tests?|testdata|fixtures)/)`)
)

func weightOf(file string) weight {
	switch {
	case dataFile().MatchString(file):
		return inData
	case testFile().MatchString(file):
		return inTest
	default:
		return inSource
	}
}

func (u *usage) count(file int32) {
	if u.files == 0 || u.lastFile != file {
		u.files, u.lastFile = u.files+1, file
	}
}

func isMarkdown(file string) bool {
	return slices.Contains([]string{".md", ".mdx", ".mdc", ".markdown"}, strings.ToLower(path.Ext(file)))
}

func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// buildIndex leaves out Markdown and the folders of records, so that a record
// cannot vouch for itself.
func (r *Repository) buildIndex() *index {
	x := &index{words: map[string]*usage{}, stems: map[string]*usage{}}
	var recordDirs []string
	for _, file := range r.files {
		x.stems[stemOf(file)] = &usage{}
		if full := path.Join(r.root, file); decision.IsRecord(full) && len(decision.DirOf(full)) > len(r.root) {
			recordDirs = append(recordDirs, decision.DirOf(full)+"/")
		}
	}
	recordDirs = slices.Compact(recordDirs)
	for i, file := range r.files {
		full := path.Join(r.root, file)
		if isMarkdown(file) || slices.ContainsFunc(recordDirs, func(dir string) bool { return strings.HasPrefix(full, dir) }) {
			continue
		}
		if text := r.read(file); text != nil {
			x.searched++
			number, base := int32(0), weightOf(file)
			for _, line := range text.Lines(text.All()) {
				number++
				x.addWords(line, int32(i), number, base)
				x.addFileNames(line, int32(i))
			}
		}
	}
	return x
}

func isWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
}

// wordsOf yields the runs of word bytes that could be identifiers.
func wordsOf(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := 0; end < len(line); end++ {
			start := end
			for end < len(line) && isWordByte(line[end]) {
				end++
			}
			if end > start && line[start] > '9' && end-start <= maxMentionBytes && !yield(line[start:end]) {
				return
			}
		}
	}
}

func (x *index) addWords(line string, file, number int32, base weight) {
	isComment, previous := startsComment(strings.TrimLeft(line, " \t")), ""
	for word := range wordsOf(line) {
		use := x.words[word]
		if use == nil {
			use = &usage{}
			x.words[strings.Clone(word)] = use
		}
		use.count(file)
		weight := inCode
		if isComment {
			weight = inComment
		} else if declares(previous) {
			weight = inDeclaration
		}
		if weight += base; weight > use.weight {
			use.file, use.line, use.weight = file, number, weight
		}
		previous = word
	}
}

func startsComment(line string) bool {
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "# ")
}

func declares(keyword string) bool {
	switch keyword {
	case "func", "function", "fn", "def", "class", "interface", "struct", "enum", "trait", "type", "const":
		return true
	default:
		return false
	}
}

// addFileNames counts "store.ts" and "./store" as naming the file store.ts.
func (x *index) addFileNames(line string, file int32) {
	for end := 0; end < len(line); end++ {
		start := end
		for end < len(line) && (isWordByte(line[end]) || line[end] == '.' || line[end] == '-') {
			end++
		}
		name := strings.TrimRight(line[start:end], ".")
		if extension := path.Ext(name); extension != "" && x.stems[stemOf(name)] != nil && strings.Contains(fileExtensions, " "+extension[1:]+" ") {
			x.stems[stemOf(name)].count(file)
		} else if start > 0 && line[start-1] == '/' && x.stems[name] != nil {
			x.stems[name].count(file)
		}
	}
}
