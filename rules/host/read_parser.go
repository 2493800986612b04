package host

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// parser is the steps by which a host gets from bytes to keys. Hosts differ in
// the parts; the steps, and the YAML parser below them, are shared.
type parser struct {
	// encodings are those that the host decodes, besides plain UTF-8.
	encodings []source.Encoding
	// refusesInvalid is set when bytes that are not UTF-8 fail the whole file.
	refusesInvalid bool
	// split finds the header and the start of the body.
	split   func(text string) (header source.Span, body int, found bool)
	dialect *yamlx.Dialect
	// allowsRepeats is set when the last of a repeated key wins.
	allowsRepeats bool
	// check, if set, refuses values as part of parsing, so that repairs follow.
	check func(root *tree.Node) *fault
	// repairs are tried after a failure, each on the result of the one before.
	repairs []repair
}

// A repair returns a host's edits to a header that failed to parse.
type repair func(*yamlx.Draft, yamlx.Result) []yamlx.Edit

// parsed is the outcome of a parser. Exactly one of root and fault is set.
type parsed struct {
	root  *tree.Node
	fault *fault
	// found is set when the host sees a header, which then lies at header.
	found  bool
	header source.Span
	body   int
	// draft is the header after repairs; nil when the skill's own tree is used.
	draft *yamlx.Draft
}

func (p *parser) parse(s *skill.Skill) parsed {
	if cause := p.decodingFault(s.File); cause != nil {
		return parsed{fault: cause}
	}
	var out parsed
	if out.header, out.body, out.found = p.split(s.File.Text); !out.found {
		return parsed{fault: fenceFault(s)}
	}
	if isOrdinary(s, out.header) && (p.check == nil || p.check(s.Frontmatter.Root) == nil) {
		out.root = s.Frontmatter.Root
		return out
	}
	out.draft = yamlx.NewDraft(s.File.Text, out.header)
	result := out.draft.Parse(*p.dialect)
	cause := p.faultIn(result)
	out.fault = cause
	for _, edit := range p.repairs {
		if cause == nil {
			break
		}
		if repaired := out.draft.Edit(edit(out.draft, result)); repaired != out.draft {
			out.draft, result = repaired, repaired.Parse(*p.dialect)
			cause = p.faultIn(result)
		}
	}
	if cause == nil {
		out.root, out.fault = result.Root, nil
	} else if cause.span.Start > out.fault.span.Start {
		out.fault = cause // The host got past the first problem.
	}
	return out
}

// isOrdinary reports whether the host, which sees a header at the given span,
// is sure to parse it as the standard does.
func isOrdinary(s *skill.Skill, header source.Span) bool {
	block := s.Frontmatter
	if block.Root == nil || len(block.Problems) > 0 || header.Start > block.Content.Start || header.End > block.Content.End {
		return false
	}
	return header.End >= block.Root.Span.End && yamlx.Portable(s.File.Slice(header))
}

func (p *parser) decodingFault(file *source.File) *fault {
	switch {
	case file.Encoding == source.UTF8 || slices.Contains(p.encodings, file.Encoding):
	case file.Encoding.IsUTF16():
		return &fault{reason: "the file is UTF-16"}
	default:
		return &fault{reason: "a byte order mark hides the frontmatter"}
	}
	if p.refusesInvalid && file.InvalidAt >= 0 {
		at := min(file.InvalidAt, len(file.Text))
		return &fault{reason: "the file is not valid UTF-8", span: source.Span{Start: at, End: at}}
	}
	return nil
}

func fenceFault(s *skill.Skill) *fault {
	if header := s.File.Text[:s.Frontmatter.BodyStart]; s.Frontmatter.State == frontmatter.Present && strings.Count(header, "\r") > strings.Count(header, "\r\n") {
		return &fault{span: s.Frontmatter.Open, reason: "the lines end in a lone CR, not in LF or CRLF"}
	}
	return &fault{span: s.Frontmatter.Open, reason: [...]string{
		frontmatter.Present:  "the frontmatter's fences are not recognised",
		frontmatter.Missing:  "the file has no frontmatter",
		frontmatter.Late:     "the frontmatter does not start the file",
		frontmatter.Unclosed: "the frontmatter is not closed",
	}[s.Frontmatter.State]}
}

func (p *parser) faultIn(result yamlx.Result) *fault {
	switch {
	case result.Root == nil || len(result.Problems) > 0 && !p.allowsRepeats:
		return &fault{reason: "invalid YAML: " + result.Problems[0].Message, span: result.Problems[0].Span}
	case result.Root.Kind != tree.Map:
		return &fault{reason: "the frontmatter is " + result.Root.Kind.String() + ", not a map", span: result.Root.Span}
	case p.check != nil:
		return p.check(result.Root)
	}
	return nil
}

// betweenLines splits a file whose fences are whole lines. The test gets a line
// without its LF, and its number.
func betweenLines(text string, isFence func(line string, number int) bool) (header source.Span, body int, found bool) {
	first, rest, more := strings.Cut(text, "\n")
	if !isFence(first, 1) {
		return header, 0, false
	}
	for number := 2; more; number++ {
		end, line := len(text)-len(rest), ""
		if line, rest, more = strings.Cut(rest, "\n"); isFence(line, number) {
			return source.Span{Start: len(first) + 1, End: end}, len(text) - len(rest), true
		}
	}
	return header, 0, false
}

// standardSplit finds the header as the specification does.
func standardSplit(text string) (source.Span, int, bool) {
	block := frontmatter.Split(&source.File{Text: text})
	return block.Content, block.BodyStart, block.State == frontmatter.Present
}

// lineRepair makes a repair that may rewrite the end of each line. The function
// returns the offset to rewrite from and the new text, or "" to leave the line.
func lineRepair(rewrite func(line string) (from int, text string)) repair {
	return func(draft *yamlx.Draft, _ yamlx.Result) []yamlx.Edit {
		var edits []yamlx.Edit
		for span, line := range draft.Lines() {
			if from, text := rewrite(line); text != "" {
				edits = append(edits, yamlx.Edit{Start: span.Start + from, End: span.End, Text: text})
			}
		}
		return edits
	}
}

// parseAlone parses one value by itself, and returns nil if that fails.
func parseAlone(value string, dialect yamlx.Dialect) *tree.Node {
	return yamlx.NewDraft(value, source.Span{End: len(value)}).Parse(dialect).Root
}

// syntheticMap returns the keys of a host that scans lines instead of YAML.
func syntheticMap(span source.Span, name, description string) *tree.Node {
	text := func(value string) *tree.Node { return &tree.Node{Kind: tree.String, Span: span, Text: value} }
	return &tree.Node{Kind: tree.Map, Style: tree.Block, Span: span, Fields: []tree.Field{
		{Key: "name", KeySpan: span, Value: text(name)},
		{Key: "description", KeySpan: span, Value: text(description)},
	}}
}
