package reporters

import (
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/owenrumney/go-sarif/v2/sarif"

	"github.com/skilllint/skilllint/engine/fix"
	"github.com/skilllint/skilllint/internal/ruledoc"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// Code scanning rejects a file past these limits.
const (
	maxSARIFResults     = 25_000
	maxSARIFDescription = 1024
)

var sarifLevels = [...]string{diag.Info: "note", diag.Warning: "warning", diag.Error: "error"}

// SARIF writes a SARIF 2.1.0 log that GitHub code scanning accepts. A clean run
// is written too, since uploading it is what closes alerts.
func SARIF(w io.Writer, report *Report) error {
	driver := &sarif.ToolComponent{Name: "skilllint", Rules: []*sarif.ReportingDescriptor{}}
	if report.Version != "" {
		driver.SemanticVersion = &report.Version
	}
	indexes := map[string]*uint{}
	for i, rule := range report.Rules {
		driver.Rules, indexes[rule.ID] = append(driver.Rules, sarifRule(rule)), new(uint(i))
	}
	run := &sarif.Run{Tool: sarif.Tool{Driver: driver}, ColumnKind: "unicodeCodePoints", Results: []*sarif.Result{}}
	files := report.files()
	var hashed *source.File
	var lineHashes []string
	for _, finding := range mostSevere(report.shown(), maxSARIFResults) {
		if file := files.read(finding.File); file != hashed {
			hashed, lineHashes = file, hashLines(file.Text)
		}
		result := sarifResult(finding, files)
		result.RuleIndex = indexes[finding.Rule]
		result.PartialFingerprints = sarif.Properties{"primaryLocationLineHash": lineHashes[min(finding.Line, len(lineHashes))-1]}
		run.Results = append(run.Results, result)
	}
	return term.WriteJSON(w, sarif.Report{Version: "2.1.0", Schema: "https://json.schemastore.org/sarif-2.1.0.json", Runs: []*sarif.Run{run}})
}

// mostSevere keeps at most limit findings, in their order.
func mostSevere(findings []diag.Finding, limit int) []diag.Finding {
	if len(findings) > limit {
		slices.SortStableFunc(findings, func(a, b diag.Finding) int { return int(b.Severity) - int(a.Severity) })
		findings = findings[:limit]
		slices.SortFunc(findings, diag.Compare)
	}
	return findings
}

func sarifRule(rule *rules.Rule) *sarif.ReportingDescriptor {
	tags := []string{rule.Family}
	properties := sarif.Properties{"problem.severity": strings.Replace(rule.Severity.String(), "info", "recommendation", 1)}
	if rule.Security > 0 {
		tags, properties["security-severity"] = slices.Compact(append(tags, "security")), strconv.FormatFloat(rule.Security, 'f', 1, 64)
	}
	properties["tags"] = tags
	return &sarif.ReportingDescriptor{
		ID: rule.ID, Name: &rule.ID, Properties: properties,
		ShortDescription:     &sarif.MultiformatMessageString{Text: new(words.Shorten(rule.Summary, maxSARIFDescription))},
		FullDescription:      &sarif.MultiformatMessageString{Text: new(words.Shorten(rule.Why, maxSARIFDescription))},
		Help:                 &sarif.MultiformatMessageString{Text: new(ruledoc.Help(rule)), Markdown: new(ruledoc.Markdown(rule, 2))},
		DefaultConfiguration: &sarif.ReportingConfiguration{Level: sarifLevels[rule.Severity]},
	}
}

// sarifText escapes what SARIF reads as a link or a placeholder.
var sarifText = strings.NewReplacer("[", `\[`, "]", `\]`, "{", "{{", "}", "}}")

func sarifResult(finding diag.Finding, files *files) *sarif.Result {
	message := sarifText.Replace(term.Clean(finding.Message + ". To fix it, " + strings.TrimSuffix(finding.Help, ".") + "."))
	result := &sarif.Result{RuleID: &finding.Rule, Level: &sarifLevels[finding.Severity], Locations: []*sarif.Location{sarifLocation(finding.Location, files)}}
	for i, related := range finding.Related {
		location, text := sarifLocation(related.Location, files), sarifText.Replace(term.Clean(related.Message))
		location.Id, location.Message = new(uint(i+1)), &sarif.Message{Text: &text}
		result.RelatedLocations = append(result.RelatedLocations, location)
		// Code scanning shows a related location only when the message links to it.
		message += fmt.Sprintf(" See [%s](%d).", text, i+1)
	}
	result.Message = sarif.Message{Text: &message}
	if finding.Fix != nil {
		if change := sarifChange(finding, files); len(change.Replacements) > 0 {
			result.Fixes = []*sarif.Fix{{
				Description:     &sarif.Message{Text: new(sarifText.Replace(term.Clean(finding.Fix.Title)))},
				ArtifactChanges: []*sarif.ArtifactChange{change},
				PropertyBag:     sarif.PropertyBag{Properties: sarif.Properties{"safe": finding.Fix.Safe}},
			}}
		}
	}
	return result
}

func sarifChange(finding diag.Finding, files *files) *sarif.ArtifactChange {
	change, file := &sarif.ArtifactChange{ArtifactLocation: *sarifArtifact(finding.File, files)}, files.read(finding.File)
	if finding.Fix.ToUTF8 && file.Encoding == source.UTF8BOM {
		mark := sarif.Region{ByteOffset: new(0), ByteLength: new(len(file.Encoding.Encode("")))}
		change.Replacements = append(change.Replacements, &sarif.Replacement{DeletedRegion: mark})
	}
	for _, edit := range finding.Fix.Edits {
		change.Replacements = append(change.Replacements, &sarif.Replacement{
			DeletedRegion:   *sarifRegion(diag.Locate(file, edit.Span, files.root)),
			InsertedContent: &sarif.ArtifactContent{Text: new(fix.WithNewline(edit.Text, file.Newline()))},
		})
	}
	return change
}

func sarifLocation(at diag.Location, files *files) *sarif.Location {
	return &sarif.Location{PhysicalLocation: &sarif.PhysicalLocation{ArtifactLocation: sarifArtifact(at.File, files), Region: sarifRegion(at)}}
}

func sarifRegion(at diag.Location) *sarif.Region {
	return &sarif.Region{StartLine: &at.Line, StartColumn: &at.Column, EndLine: &at.EndLine, EndColumn: &at.EndColumn}
}

func sarifArtifact(file string, files *files) *sarif.ArtifactLocation {
	// A colon in the first segment would read as a URI scheme.
	uri := strings.ReplaceAll((&url.URL{Path: files.fromRoot(file)}).EscapedPath(), ":", "%3A")
	return &sarif.ArtifactLocation{URI: &uri}
}
