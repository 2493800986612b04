package yamlx

import (
	"slices"
	"strings"
)

// Dialect is the way one YAML library departs from the standard, as far as it
// decides whether a header loads. Whether repeated keys are fatal is left to
// the caller.
type Dialect struct {
	// looseLines lets quotes and brackets continue at any indentation.
	looseLines bool
	// looseClosing lets only a closing bracket do so. With either, a line that
	// starts with a tab may follow a block scalar.
	looseClosing bool
	// tightComments lets "#" follow a quote or a bracket directly.
	tightComments bool
	// keysShareLine lets the next key follow a quote or a bracket on its line.
	// keysShareLastLine does so only after a value of several lines.
	keysShareLine, keysShareLastLine bool
	// emptyItems allows two commas in a row, and emptyKeys a line such as ": a".
	emptyItems, emptyKeys bool
	// commaStarts lets plain text start with a comma.
	commaStarts bool
	// inlineKeys lets "? key" open a map on the line of another key.
	inlineKeys bool
	// checksTypes refuses a tag such as !note, a value that does not fit its
	// tag, and a "<<" that holds no map.
	checksTypes bool
	// typedKeys tells the key 1 from the key "1".
	typedKeys bool
	// cycles allows an alias inside the value that it names.
	cycles bool
	// merges copies the keys of a map under "<<" into its holder.
	merges bool
	// skipsTabs does not count a line's indentation past its first tab.
	skipsTabs bool
	// version11 has the scanner rules of YAML 1.1: no tab between tokens at the
	// start of a line, more line endings, simpler anchors, no paired escapes.
	version11 bool
	controls  controls
}

// controls says where control characters are refused.
type controls uint8

const (
	refusedAnywhere controls = iota
	refusedInScalars
	refusedNowhere
	// refusedIfNUL lets all others pass.
	refusedIfNUL
)

// The dialects of the libraries that hosts use, found by running the hosts.
var (
	// Standard is YAML 1.2.
	Standard = Dialect{emptyKeys: true}
	// LibYAML is libyaml, which serde_yaml and PyYAML follow.
	LibYAML = Dialect{looseLines: true, tightComments: true, version11: true, cycles: true}
	// JSYAML3 is js-yaml 3, which gray-matter uses.
	JSYAML3 = Dialect{
		looseLines: true, tightComments: true, checksTypes: true, merges: true, controls: refusedInScalars,
		keysShareLine: true, skipsTabs: true, emptyItems: true, inlineKeys: true, cycles: true,
	}
	// JSYAML4 is js-yaml 4.
	JSYAML4 = Dialect{
		looseLines: true, tightComments: true, checksTypes: true, merges: true, controls: refusedInScalars,
		keysShareLastLine: true, cycles: true,
	}
	// NodeYAML is the npm package "yaml".
	NodeYAML = Dialect{emptyKeys: true, typedKeys: true, cycles: true, controls: refusedNowhere}
	// Bun is the parser built into the Bun runtime.
	Bun = Dialect{emptyKeys: true, commaStarts: true, looseClosing: true, merges: true, controls: refusedIfNUL}
)

// prepare rewrites what the dialect reads as other white space.
func (d Dialect) prepare(draft *Draft) *Draft {
	var edits []Edit
	if d.skipsTabs {
		started := false // A tab before the first key does count.
		for span, line := range draft.Lines() {
			indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
			if tab := strings.IndexByte(indent, '\t'); tab >= 0 && (started || indent == line) {
				edits = append(edits, Edit{Start: span.Start + tab, End: span.Start + len(indent)})
			}
			started = started || indent != line && line[len(indent)] != '#'
		}
	}
	if d.version11 {
		for i, r := range draft.Text {
			if isOldBreak(r) {
				edits = append(edits, Edit{Start: i, End: i + len(string(r)), Text: "\n"})
			}
		}
	}
	return draft.Edit(edits)
}

// isOldBreak reports whether only YAML 1.1 takes r for a line ending.
func isOldBreak(r rune) bool { return r == 0x85 || r == 0x2028 || r == 0x2029 }

func (d Dialect) allowsTag(tag string) bool {
	if d.checksTypes {
		return slices.Contains([]string{"!", "!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map", "!!set", "!!binary", "!!timestamp"}, tag)
	}
	name := strings.TrimPrefix(tag[1:], "!")
	return strings.HasPrefix(tag, "!<") && strings.HasSuffix(tag, ">") ||
		tag != "!!" && onlyWordsOr(name, "%#;/?:@&=+$.~*'()")
}

func (d Dialect) allowsAnchor(name string) bool {
	return name != "" && (!d.version11 || onlyWordsOr(name, ""))
}

// onlyWordsOr reports whether text has only ASCII letters, digits, "-", "_" and
// the characters in more.
func onlyWordsOr(text, more string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("-_"+more, r)
	})
}

// Portable reports whether every dialect is sure to read text, which is valid
// by the standard, as [Parse] does. It errs towards false.
func Portable(text string) bool {
	for i := 0; i < len(text)-1; i++ {
		if !mayDiffer[text[i]] {
			continue
		}
		switch c, next := text[i], text[i+1]; c {
		case '\t':
			return false
		case '&', '!', '?':
			if (i == 0 || isSpace(text[i-1]) || isFlowMark(text[i-1])) && (c != '&' || !isSpace(next)) {
				return false
			}
		case ':':
			if isFlowMark(next) || i == 0 || isSpace(text[i-1]) {
				return false
			}
		case '<':
			if next == '<' {
				return false
			}
		case '\\':
			if next == 'u' || next == 'U' {
				return false
			}
		case 0xc2, 0xe2:
			if strings.HasPrefix(text[i:], "\u0085") || strings.HasPrefix(text[i:], "\u2028") || strings.HasPrefix(text[i:], "\u2029") {
				return false
			}
		}
	}
	return true
}

var mayDiffer = [256]bool{'\t': true, '&': true, '!': true, '?': true, ':': true, '<': true, '\\': true, 0xc2: true, 0xe2: true}
