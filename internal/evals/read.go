// Package evals runs the trigger tests that authors ship with their skills:
// requests that should, or should not, make a model choose the skill.
package evals

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Case is one request with its author's label.
type Case struct {
	Skill   *skill.Skill
	Request string
	// ShouldTrigger being false means "not this skill", not "no skill".
	ShouldTrigger bool
	// Split is the author's "train" or "validation", if any.
	Split string
	File  string
	Line  int
}

var (
	fileNames   = []string{"evals", "eval", "trigger-eval", "trigger-evals", "trigger-queries", "trigger-fixtures", "eval-queries"}
	listKeys    = []string{"queries", "evaluations", "evals", "cases"}
	requestKeys = []string{"q", "query", "prompt"}
	labelKeys   = []string{"should_trigger", "skill_should_trigger", "expect"}
)

// Read returns a skill's cases, and an error with its place for each file or
// entry that could not be read.
func Read(s *skill.Skill) ([]Case, []error) {
	r := reader{skill: s}
	r.section(s.File, s.BodySpan())
	for _, bundled := range s.Files() {
		name := strings.ReplaceAll(strings.ToLower(path.Base(bundled.Name)), "_", "-")
		extension := path.Ext(name)
		if bundled.Nested || extension != ".json" && extension != ".md" || !slices.Contains(fileNames, strings.TrimSuffix(name, extension)) {
			continue
		}
		file, err := source.Read(s.FS, path.Join(s.Dir, bundled.Name), source.MaxBundledBytes)
		switch {
		case err != nil:
			r.errs = append(r.errs, fmt.Errorf("%s: %w", path.Join(s.Dir, bundled.Name), source.Cause(err)))
		case extension == ".md":
			r.section(file, file.All())
		default:
			r.json(file)
		}
	}
	return r.cases, r.errs
}

type reader struct {
	skill *skill.Skill
	cases []Case
	errs  []error
}

func (r *reader) fail(file *source.File, span source.Span, message string) {
	r.errs = append(r.errs, &jsonx.Error{File: file, Span: span, Message: message})
}

func (r *reader) json(file *source.File) {
	root, problems := jsonx.Parse(file.Text)
	if root == nil {
		r.fail(file, problems[0].Span, problems[0].Message)
		return
	}
	list := root
	if root.Is(tree.Map) {
		list = firstOf(root, listKeys)
	}
	if !list.Is(tree.List) {
		r.fail(file, root.Span, "expected a list of requests, at the top or under "+words.Or(listKeys))
		return
	}
	for _, entry := range list.Items {
		request, label := firstOf(entry, requestKeys), firstOf(entry, labelKeys)
		shouldTrigger, known := r.verdict(label)
		switch {
		case !request.Is(tree.String) || strings.TrimSpace(request.Text) == "":
			r.fail(file, entry.Span, "the entry has no request under "+words.Or(requestKeys))
		case !known:
			r.fail(file, label.Span, `the label must be true, false, "trigger" or "no-trigger"`)
		default:
			split := strings.ToLower(strings.TrimSpace(entry.Get("split").Scalar()))
			r.cases = append(r.cases, Case{r.skill, request.Text, shouldTrigger, split, file.Path, file.LineOf(request.Span.Start)})
		}
	}
}

func firstOf(node *tree.Node, keys []string) *tree.Node {
	for _, key := range keys {
		if value := node.Get(key); value != nil {
			return value
		}
	}
	return nil
}

// verdict takes an entry with no label as positive. So is one whose "expect"
// is a list or a map, which describes the skill's output.
func (r *reader) verdict(label *tree.Node) (shouldTrigger, known bool) {
	if label == nil || label.Is(tree.List) || label.Is(tree.Map) {
		return true, true
	}
	switch strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(label.Scalar())) {
	case "true", "yes", "trigger", "shouldtrigger", "positive":
		return true, true
	case "false", "no", "none", "skip", "notrigger", "nottrigger", "shouldnottrigger", "negative":
		return false, true
	}
	return true, label.Text == r.skill.Name()
}
