package enrich

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/tree"
)

// perform makes the edits of one proposal. After an error the draft is spoilt.
func (d *draft) perform(p Proposal, addBlock bool) error {
	value := parseJSON(p.Value)
	if d.goesInBlock(p, addBlock) {
		if err := d.prepareBlock(p, addBlock); err != nil {
			return err
		}
	}
	switch p.Type {
	case AddEvent:
		return d.addEvents(value)
	case UpdateUtterance:
		return d.addUtterances(p, value)
	}
	values, err := texts(value)
	switch {
	case err != nil:
		return err
	case p.Type == AddGlob:
		return eachOf(values, func(glob string) error { return d.addGlob(glob, d.goesInBlock(p, addBlock)) })
	case p.Type == RemoveGlob:
		return eachOf(values, func(glob string) error { return d.replaceGlob(glob, nil) })
	case p.Type == FixPath:
		return d.fixPath(p, values)
	case value.Kind != tree.String:
		return errors.New("the value must be text, not a list")
	case p.Type == UpdateDescription:
		return d.setText(inHeader(descriptionKey), strings.TrimSpace(value.Text))
	}
	return d.setText(inBlock(riskKey), value.Text)
}

func eachOf[T any](items []T, do func(T) error) error {
	for _, item := range items {
		if err := do(item); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) goesInBlock(p Proposal, addBlock bool) bool {
	if p.Type == AddGlob {
		return p.TargetField != pathsKey && (d.Trigger != nil || addBlock)
	}
	return p.Type == UpdateUtterance || p.Type == AddEvent || p.Type == UpdateRiskLevel
}

func (d *draft) prepareBlock(p Proposal, addBlock bool) error {
	if d.Trigger == nil && addBlock {
		if err := d.startBlock(); err != nil {
			return err
		}
	}
	switch {
	case d.Trigger == nil:
		return fmt.Errorf("%s lives in a trigger block, and the skill has none; --add-block adds one, which only a loader hook reads", fieldOf[p.Type])
	case !d.Trigger.Root.Is(tree.Map):
		return fmt.Errorf("the trigger block on line %d cannot be parsed; repair it first", d.File.LineOf(d.Trigger.Span.Start))
	case strings.Contains(canonical(parseJSON(p.Value)), "-->"):
		return errors.New(`the value holds "-->", which would end the trigger block`)
	}
	return nil
}

func indexOf(items []*tree.Node, text string) int {
	return slices.IndexFunc(items, func(item *tree.Node) bool { return item.Scalar() == text })
}

func checkGlob(glob string, inPaths bool) error {
	if _, defect := (coverage.Pattern{Text: glob, InPaths: inPaths}).Check(); defect != nil {
		return fmt.Errorf("the glob %s can never match: %s", words.Quote(glob), defect.Reason)
	}
	return nil
}

func (d *draft) addGlob(glob string, toBlock bool) error {
	at, present := inHeader(pathsKey), pathsOf(d.Skill)
	if toBlock {
		at, present = inBlock(globsKey), d.Trigger.Globs()
	}
	switch err := checkGlob(glob, !toBlock); {
	case err != nil || indexOf(present, glob) >= 0:
		return err
	case !toBlock && d.value(at).Is(tree.String):
		return d.setPathsText(append(present, textNode(glob)))
	}
	return d.appendItem(at, textNode(glob))
}

func (d *draft) setPathsText(patterns []*tree.Node) error {
	parts := make([]string, len(patterns))
	for i, pattern := range patterns {
		parts[i] = pattern.Text
	}
	return d.setText(inHeader(pathsKey), strings.Join(parts, ", "))
}

// replaceGlob changes a glob wherever the skill declares it.
func (d *draft) replaceGlob(old string, with []*tree.Node) error {
	if index := indexOf(d.Trigger.Globs(), old); index >= 0 {
		return d.replaceItem(inBlock(globsKey), index, with)
	}
	paths := pathsOf(d.Skill)
	switch index := indexOf(paths, old); {
	case index < 0:
		return fmt.Errorf("the skill has no glob %s", words.Quote(old))
	case len(paths) == 1 && len(with) == 0:
		return d.removeKey(pathsKey)
	case d.Get(pathsKey).Is(tree.String):
		return d.setPathsText(slices.Concat(paths[:index], with, paths[index+1:]))
	default:
		return d.replaceItem(inHeader(pathsKey), index, with)
	}
}

func (d *draft) fixPath(p Proposal, values []string) error {
	old := cmp.Or(p.Replaces, parseJSON(p.CurrentValue).Scalar(), d.evidentlyMeant(values[0]))
	if old == "" {
		return errors.New(`it is not clear which glob to correct; name it under "replaces"`)
	}
	var with []*tree.Node
	for _, glob := range values {
		if err := checkGlob(glob, indexOf(d.Trigger.Globs(), old) < 0); err != nil {
			return err
		}
		if glob == old || indexOf(globsOf(d.Skill), glob) < 0 {
			with = append(with, textNode(glob))
		}
	}
	return d.replaceGlob(old, with)
}

// evidentlyMeant returns the only glob, else the only one with the same last
// element as its correction, else the only broken one.
func (d *draft) evidentlyMeant(correction string) string {
	for _, fits := range []func(string) bool{
		func(string) bool { return true },
		func(glob string) bool { return path.Base(glob) == path.Base(correction) },
		func(glob string) bool { return checkGlob(glob, false) != nil || leadsNowhere(d.FS, glob) },
	} {
		fitting := slices.DeleteFunc(globsOf(d.Skill), func(glob *tree.Node) bool { return !fits(glob.Scalar()) })
		if len(fitting) == 1 {
			return fitting[0].Scalar()
		}
	}
	return ""
}

func (d *draft) addEvents(value *tree.Node) error {
	return eachOf(oneOrMany(value), func(event *tree.Node) error {
		switch {
		case !event.Is(tree.String) && !event.Is(tree.Map) || isEmpty(event):
			return errors.New("an event must be text or a map, and not empty")
		case slices.ContainsFunc(d.Trigger.Events(), func(other *tree.Node) bool { return canonical(other) == canonical(event) }):
			return nil
		}
		return d.appendItem(inBlock(eventsKey), event)
	})
}

// addUtterances takes phrases, or a map from language to phrases.
func (d *draft) addUtterances(p Proposal, value *tree.Node) error {
	if value.Is(tree.Map) {
		return eachOf(withoutEmptyKeys(value).Fields, func(field tree.Field) error {
			return d.addUtterances(Proposal{Language: field.Key}, field.Value)
		})
	}
	phrases, err := texts(value)
	if err != nil {
		return err
	}
	return eachOf(phrases, func(phrase string) error {
		at := inBlock(utterancesKey, languageOf(p, phrase))
		if indexOf(d.value(at).Elements(), phrase) >= 0 {
			return nil
		}
		return d.appendItem(at, textNode(phrase))
	})
}

// languageOf goes by the script when the proposal names no language.
func languageOf(p Proposal, phrase string) string {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(phrase, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	switch {
	case p.Language != "":
		return p.Language
	case has(unicode.Hangul):
		return "ko"
	case has(unicode.Hiragana, unicode.Katakana):
		return "ja"
	case has(unicode.Han):
		return "zh"
	}
	return "en"
}
