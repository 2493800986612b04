package host

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// CodexOptionsFile is the bundled file in which Codex looks for a skill's
// appearance, policy and dependencies.
const CodexOptionsFile = "agents/openai.yaml"

var codexKeys = Keys{
	Known: KeyList{
		{Name: "name", MaxLength: codexLongestName, Coerced: true, Evidence: Observed, Doc: "The skill's name, for $name; the default is the folder's."},
		{Name: "description", Required: true, Coerced: true, Evidence: Observed, Doc: descriptionKey.Doc},
		{Name: "metadata", Type: MapValue, Evidence: Observed, Doc: "A map, of which only short-description is read; any other type drops the skill."},
	},
	RuleFiles: RuleFormat{MaxChainBytes: 32 << 10, Evidence: Documented},
	cap:       descriptionCap{specDescriptionLength, utf8.RuneCountInString},
	object:    objectForCodex,
}

// Loss is a part of a file that a host passes over in silence.
type Loss struct {
	Span source.Span
	// Reason is a lower-case clause that states the fault.
	Reason string
	// Repair, if set, is the text that was probably meant at Span.
	Repair string
	// Harmless reports that the skill is offered and works as it would without the loss.
	Harmless bool
}

// CodexOptions is what Codex makes of a skill's [CodexOptionsFile].
type CodexOptions struct {
	// File is nil when the skill has none.
	File *source.File
	// Root is nil unless Codex takes the file.
	Root *tree.Node
	// Fatal are the faults that make Codex discard the whole file.
	Fatal []Loss
	// Dropped are the single fields and entries that it ignores.
	Dropped []Loss
}

// ReadCodexOptions reads the [CodexOptionsFile] of s.
func ReadCodexOptions(s *skill.Skill) CodexOptions {
	file, err := s.ReadBundled(CodexOptionsFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return CodexOptions{}
	case err != nil:
		// A file may be named "agents"; that is no attempt at options.
		if _, missing := s.FS.Lstat(s.Dir + "/" + CodexOptionsFile); missing != nil {
			return CodexOptions{}
		}
		return CodexOptions{File: source.Empty(s.Dir + "/" + CodexOptionsFile), Fatal: []Loss{{Reason: "the file cannot be read: " + source.Cause(err).Error()}}}
	case file.Encoding.IsUTF16() || file.InvalidAt >= 0:
		at := max(file.InvalidAt, 0)
		return CodexOptions{File: file, Fatal: []Loss{{Span: source.Span{Start: at, End: at}, Reason: "the file is not UTF-8"}}}
	}
	options := CodexOptions{File: file}
	root, problems := yamlx.ParseLarge(file.Text, documentSpan(file))
	if root == nil {
		for _, problem := range problems[:min(1, len(problems))] {
			options.Fatal = append(options.Fatal, Loss{Span: problem.Span, Reason: problem.Message})
		}
		return options
	}
	if file.Encoding == source.UTF8BOM && len(root.Fields) > 1 && root.Fields[0].KeySpan.Start == 0 {
		// Its parser counts the mark as a column, so the next key is outdented.
		options.Fatal = append(options.Fatal, Loss{Span: root.Fields[0].KeySpan, Reason: "a byte order mark stands before the first key"})
	}
	options.check(tree.Field{Key: "the file", KeySpan: file.LineAt(root.Span.Start), Value: root}, codexSchema())
	if len(options.Fatal) == 0 {
		options.Root = root
	}
	return options
}

// documentSpan leaves out the "---" that may open a YAML file.
func documentSpan(file *source.File) source.Span {
	for span, line := range file.Lines(file.All()) {
		switch line = strings.TrimSpace(line); {
		case line == "---":
			return source.Span{Start: file.NextLine(span.End), End: len(file.Text)}
		case line != "" && line[0] != '#' && line[0] != '%':
			return file.All()
		}
	}
	return file.All()
}

// Hides reports whether the policy keeps the skill out of the model's listing.
func (o CodexOptions) Hides() bool {
	allow := o.Root.Get("policy", "allow_implicit_invocation")
	return allow.Is(tree.Bool) && !allow.IsTrue()
}

// Removes reports whether the policy offers the skill to other products only.
func (o CodexOptions) Removes() bool {
	products := o.Root.Get("policy", "products").Elements()
	return len(products) > 0 && !slices.ContainsFunc(products, func(product *tree.Node) bool { return strings.EqualFold(product.Text, "codex") })
}

func objectForCodex(s *skill.Skill) []Objection {
	options := ReadCodexOptions(s)
	objection := Objection{Topic: Unlisted, Evidence: Observed, Bundled: CodexOptionsFile}
	switch {
	case options.Removes():
		field, _ := options.Root.Get("policy").Field("products")
		objection.Verdict, objection.Span = Rejected, field.KeySpan
		objection.Reason = "policy.products in " + CodexOptionsFile + " leaves out codex"
	case options.Hides():
		objection.Verdict, objection.Span = Hidden, options.Root.Get("policy", "allow_implicit_invocation").Span
		objection.Reason = "policy.allow_implicit_invocation in " + CodexOptionsFile + " is false"
	default:
		return nil
	}
	return []Objection{objection}
}
