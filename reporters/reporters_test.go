package reporters

import (
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

var formats = map[string]Reporter{
	"text": Text, "terminal": Terminal, "json": JSON, "sarif": SARIF, "github": GitHub, "gitlab": GitLab, "markdown": Markdown,
}

// sampleReport is written from a subfolder, about a file reached through a link.
func sampleReport(t *testing.T) *Report {
	t.Helper()
	const text = "---\r\nname: 한글 😀 bad\r\nkey: s3cret\r\n---\r\n"
	root := testenv.Tree(t, map[string]string{"my skills/a:1/SKILL.md": "\uFEFF" + text, "sub/link": "-> ../my skills/a:1"})
	file, err := source.Read(source.Disk{}, root+"/sub/link/SKILL.md", 100)
	testenv.Must(t, err)
	spanOf := func(part string) source.Span {
		return source.Span{Start: strings.Index(text, part), End: strings.Index(text, part) + len(part)}
	}
	finding := func(rule string, severity diag.Severity, part, message string) diag.Finding {
		return diag.Finding{Rule: rule, Severity: severity, Message: message, Help: "mend it", Targets: []string{}, Related: []diag.RelatedLocation{},
			Location: diag.Locate(file, spanOf(part), root+"/sub")}
	}
	findings := []diag.Finding{
		finding("bad-name", diag.Info, "---", "advice"),
		finding("bad-name", diag.Error, "bad", "100% {bad} [a](b) | <i>\x1b[2J\n::error::x"),
		finding("secret", diag.Warning, "s3cret\r\n---", "a secret"),
	}
	findings[1].Targets = []string{"codex"}
	findings[1].Related = []diag.RelatedLocation{{Location: findings[0].Location, Message: "the header"}}
	findings[1].Fix = &diag.Fix{Title: "replace it", Safe: true, ToUTF8: true, Edits: []diag.Edit{{Span: spanOf("bad"), Text: "a\nb"}}}
	return &Report{
		Findings: findings, Counts: map[string]int{"skill": 1, "rule file": 2}, Targets: host.NewTargets(host.Chosen, host.Codex), Root: root, Version: "1.2.3",
		Rules: []*rules.Rule{
			{ID: "bad-name", Family: "spec", Severity: diag.Error, Summary: "Summary.", Why: "Why.", Help: "mend it", Source: "Source."},
			{ID: "secret", Family: "safety", Severity: diag.Warning, Security: 7, Conceal: true, Summary: "Summary.", Why: "Why.", Help: "mend it", Source: "Source."},
		},
	}
}

func render(t *testing.T, write Reporter, report *Report) string {
	t.Helper()
	var out strings.Builder
	testenv.Must(t, write(&out, report))
	return out.String()
}

func TestFormats(t *testing.T) {
	report := sampleReport(t)
	for name, write := range formats {
		got := render(t, write, report)
		testenv.Golden(t, "testdata/"+name+".golden", got)
		if strings.Contains(got, "\x1b") || strings.Contains(got, "\n::error::x") || strings.Contains(got, "s3cret") {
			t.Errorf("%s lets the skill's text through:\n%s", name, got)
		}
		if strings.Contains(got, "advice") != (name == "json") {
			t.Errorf("%s shows advice, or not, wrongly", name)
		}
	}
}

func TestACleanRunHasEmptyLists(t *testing.T) {
	for name, want := range map[string]string{"json": `"findings": []`, "sarif": `"results": []`, "gitlab": "[]"} {
		if got := render(t, formats[name], &Report{}); !strings.Contains(got, want) || strings.Contains(got, "null") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestSARIFMeetsItsSchema(t *testing.T) {
	file, err := os.Open(testenv.Shared(t, "schemas", "sarif-schema-2.1.0.json"))
	testenv.Must(t, err)
	defer file.Close()
	document, err := jsonschema.UnmarshalJSON(file)
	testenv.Must(t, err)
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	testenv.Must(t, compiler.AddResource("sarif.json", document))
	schema, err := compiler.Compile("sarif.json")
	testenv.Must(t, err)
	full := sampleReport(t)
	full.Verbose = true
	for _, report := range []*Report{full, {}} {
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(render(t, SARIF, report)))
		testenv.Must(t, err)
		testenv.Must(t, schema.Validate(log))
	}
}
