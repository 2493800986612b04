// Package adrcheck holds what the rules on decision records share with
// "adr review": the kind of review logs, the profiles and the structure rows.
package adrcheck

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/adr/adrclaim"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// Family is the name of the rules' family.
const Family = "adr"

// The rules that "adr review" treats apart from the others.
const (
	AllHighRule    = "adr-all-high"
	TooComplexRule = "adr-too-complex"
)

// RuleOf returns the ID of the rule that reports a structure row.
func RuleOf(row string) string { return Family + "-" + row }

// Logs is the kind of review logs.
var Logs = &rules.Kind[*adrlog.Log]{Kind: &loader.Kind{
	Name: "review log", MaxBytes: adrlog.MaxBytes,
	Match: func(file string) bool {
		return adrlog.HasLogName(file) && path.Base(path.Dir(file)) == adrlog.Folder && decision.IsRecordFolder(path.Dir(path.Dir(file)))
	},
	Parse: func(in loader.Input) loader.Document { return adrlog.Parse(in.File) },
}}

// Profile is a template that records are held to.
type Profile string

// The profiles. Auto stands for one of the other two.
const (
	Auto      Profile = "auto"
	RiskFirst Profile = "risk-first"
	Basic     Profile = "basic"
)

// ProfileOption is declared by each rule that depends on the profile.
var ProfileOption = rules.Option{
	Name: "profile", Default: rules.Choice(Auto), Choices: []string{string(Auto), string(RiskFirst), string(Basic)},
	Doc: "The template; auto is risk-first when any record in the folder has a threshold check, else basic.",
}

// ProfileOf returns the profile of a record, given a rule's options.
func ProfileOf(c *rules.Context, record *decision.Record, options map[string]rules.Value) Profile {
	if chosen, isSet := options[ProfileOption.Name].(rules.Choice); isSet && Profile(chosen) != Auto {
		return Profile(chosen)
	}
	if record.Threshold != nil || usesThresholds.Of(c, record.Dir) {
		return RiskFirst
	}
	return Basic
}

var usesThresholds = rules.NewRunFact(func(env *rules.Env, dir string) bool {
	return slices.ContainsFunc(RecordsIn(env.FS, dir), func(file string) bool {
		text, err := source.Read(env.FS, file, source.MaxDocumentBytes)
		return err == nil && (strings.Contains(strings.ToLower(text.Text), "threshold") || strings.Contains(text.Text, "임계")) &&
			decision.Parse(text).Threshold != nil
	})
})

// RecordsIn lists the records that belong to a folder, or lie directly in it.
func RecordsIn(fsys source.FS, dir string) []string {
	return slices.DeleteFunc(filesUnder(fsys, dir, 1), func(file string) bool {
		return !decision.HasRecordName(file) || decision.DirOf(file) != dir && path.Dir(file) != dir
	})
}

func filesUnder(fsys source.FS, dir string, depth int) []string {
	var files []string
	entries, _ := fsys.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() {
			files = append(files, path.Join(dir, entry.Name()))
		} else if depth > 0 && !source.IsVendored(entry.Name()) {
			files = append(files, filesUnder(fsys, path.Join(dir, entry.Name()), depth-1)...)
		}
	}
	return files
}

var repositories = rules.NewRunFact(func(env *rules.Env, root string) *adrclaim.Repository { return adrclaim.Open(env.FS, root) })

// Claims checks what a record names within a span against the project's code,
// which is read once for the whole run.
func Claims(c *rules.Context, record *decision.Record, within source.Span) []adrclaim.Claim {
	return repositories.Of(c, c.Root).Check(record, within)
}

// EvidenceOf returns the first place in the code that a risk cites.
func EvidenceOf(c *rules.Context, record *decision.Record, risk decision.Risk) (string, bool) {
	repository := repositories.Of(c, c.Root)
	place := cmp.Or(repository.FirstPlace(record, risk.Span), repository.FirstPlace(record, risk.Detail))
	return place, place != ""
}

// filesByName finds design files that were moved within a folder of records.
var filesByName = rules.NewRunFact(func(env *rules.Env, dir string) map[string]string {
	const depth = 3
	byName := map[string]string{}
	for _, file := range filesUnder(env.FS, dir, depth) {
		byName[path.Base(file)] = file
	}
	return byName
})

// designFile returns the file that a record's detail pointer leads to. Without
// a pointer it is design/NNN-title-breakdown.md, if there is one.
func designFile(c *rules.Context, record *decision.Record) (string, bool) {
	target := strings.TrimSuffix(path.Base(record.File.Path), ".md") + "-breakdown.md"
	if record.Detail != nil {
		target, _, _ = strings.Cut(record.Detail.Destination, "#")
		if decoded, err := url.PathUnescape(target); err == nil {
			target = decoded
		}
	}
	for _, file := range []string{path.Join(path.Dir(record.File.Path), target), path.Join(c.Root, target), filesByName.Of(c, record.Dir)[path.Base(target)]} {
		if target != "" && file != "" && file != record.File.Path && (liesIn(c.FS, c.Root, file) || liesIn(c.FS, record.Dir, file)) {
			return file, true
		}
	}
	return "", false
}

func liesIn(fsys source.FS, dir, file string) bool {
	if !source.Within(dir, file) {
		return false
	}
	realDir, dirErr := fsys.RealPath(dir)
	realFile, fileErr := fsys.RealPath(file)
	return dirErr == nil && fileErr == nil && source.Within(realDir, realFile)
}

// manyPhases is the number of phases that makes a plan a large one.
const manyPhases = 3

// LensesDue reports whether a record needs a review from several viewpoints: it
// takes a HIGH risk, or its design file has three phases or more.
func LensesDue(c *rules.Context, record *decision.Record) bool {
	if record.Chosen != nil && record.Chosen.Worst() >= decision.High || len(record.HighRisks()) > 0 {
		return true
	}
	file, found := designFile(c, record)
	if !found {
		return false
	}
	design, err := source.Read(c.FS, file, source.MaxDocumentBytes)
	return err == nil && len(decision.Phases(markdown.Parse(design, design.All()))) >= manyPhases
}
