package yamlx

import (
	"iter"
	"sort"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Draft is YAML that is being repaired. It remembers where in the file each of
// its bytes came from.
type Draft struct {
	Text string

	// start is the offset in the file of a draft that has no edits.
	start int
	// from is the draft that edits were made to; placed says where each went.
	from   *Draft
	edits  []Edit
	placed []int
}

// Edit replaces the bytes [Start, End) of a draft.
type Edit struct {
	Start, End int
	Text       string
}

// Result is what a dialect makes of a draft.
type Result struct {
	// Root is as for [Parse], with spans in the file.
	Root *tree.Node
	// Problems have spans in the file.
	Problems []tree.Problem
	// Stop says where in the draft reading stopped, when Root is nil.
	Stop Stop
}

// Stop is the place of a fatal problem, in offsets of the draft.
type Stop struct {
	At int
	// Value is the offset after the ":" or "-" of the last entry that was
	// opened, or -1; Column is that entry's indentation and Key its key.
	Value, Column int
	Key           string
	// Unclosed is set when a quote or a bracket was still open.
	Unclosed bool
}

// NewDraft starts from a span of a file's text.
func NewDraft(text string, within source.Span) *Draft {
	return &Draft{Text: text[within.Start:within.End], start: within.Start}
}

// Edit returns the draft with edits made, which are in order and apart. With no
// edits it returns d itself.
func (d *Draft) Edit(edits []Edit) *Draft {
	if len(edits) == 0 {
		return d
	}
	next := &Draft{from: d, edits: edits, placed: make([]int, len(edits))}
	var text strings.Builder
	done := 0
	for i, edit := range edits {
		text.WriteString(d.Text[done:edit.Start])
		next.placed[i], done = text.Len(), edit.End
		text.WriteString(edit.Text)
	}
	next.Text = text.String() + d.Text[done:]
	return next
}

// Unedited returns the draft that d began as.
func (d *Draft) Unedited() *Draft {
	for d.from != nil {
		d = d.from
	}
	return d
}

// Lines yields each line without its LF or CRLF, as hosts split them.
func (d *Draft) Lines() iter.Seq2[source.Span, string] {
	return func(yield func(source.Span, string) bool) {
		start := 0
		for raw := range strings.Lines(d.Text) {
			line := strings.TrimSuffix(strings.TrimSuffix(raw, "\n"), "\r")
			if !yield(source.Span{Start: start, End: start + len(line)}, line) {
				return
			}
			start += len(raw)
		}
	}
}

// origin returns the offset in the file that an offset of the draft stands for.
func (d *Draft) origin(offset int) int {
	for ; d.from != nil; d = d.from {
		i := sort.SearchInts(d.placed, offset+1) - 1
		if i < 0 {
			continue
		}
		edit, into := d.edits[i], offset-d.placed[i]
		if into >= len(edit.Text) {
			offset = edit.End + into - len(edit.Text)
		} else {
			offset = edit.Start
		}
	}
	return d.start + offset
}

func (d *Draft) originOf(span source.Span) source.Span {
	return source.Span{Start: d.origin(span.Start), End: d.origin(span.End)}
}

// Parse reads the draft as a dialect does. The size limit leaves room for what
// repairs add; callers check the file's own header against [MaxBytes].
func (d *Draft) Parse(dialect Dialect) Result {
	d = dialect.prepare(d)
	s := scanner{text: d.Text, limit: limits{bytes: source.MaxDocumentBytes, nodes: MaxNodes}, dialect: dialect, stop: Stop{Value: -1}}
	if s.scan(); s.problem != nil {
		s.stop.At = s.problem.Span.Start
		s.problem.Span = d.originOf(s.problem.Span)
		return Result{Problems: []tree.Problem{*s.problem}, Stop: s.stop}
	}
	for i := range s.items {
		s.items[i].span = d.originOf(s.items[i].span)
	}
	root, problems := s.build(d.origin(0))
	return Result{Root: root, Problems: problems, Stop: Stop{Value: -1}}
}
