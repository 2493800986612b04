package config

import (
	"bytes"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

var known = []*rules.Rule{
	{ID: "body-size", Family: "spec", Options: []rules.Option{{Name: "max-lines", Default: rules.Int(500)}}},
	{ID: "glob-overlap", Aliases: []string{"M2"}, Family: "trigger"},
}

// version1 uses every key of the format's first version; it must always open.
func version1(t testing.TB) string { return testenv.Read(t, "testdata", "version1.yml") }

func parse(text string) (*Config, error) { return Parse(source.New("/p/c.yml", []byte(text)), known) }

func TestVersion1(t *testing.T) {
	for _, text := range []string{version1(t), string(source.UTF16LE.Encode(strings.ReplaceAll(version1(t), "\n", "\r\n")))} {
		c, err := parse(text)
		testenv.Must(t, err)
		profile := c.For("/p/legacy/a/SKILL.md")
		want := map[string]RuleSetting{
			"body-size":    {Severity: diag.Error, Options: map[string]rules.Value{"max-lines": rules.Int(900)}},
			"glob-overlap": {Off: true, Options: map[string]rules.Value{}},
			"needs-owner":  {Off: true, Options: map[string]rules.Value{}},
		}
		if diff := cmp.Diff(want, profile.Rules); diff != "" {
			t.Errorf("rules (-want +got):\n%s", diff)
		}
		settings := rules.Settings{AllowedKeys: []string{"owner", "origin"}, AllowedTools: []string{"Deploy"}, GateFile: "/p/team/gates.json", ContextTokens: 200000}
		if diff := cmp.Diff(settings, profile.Settings); diff != "" {
			t.Errorf("settings (-want +got):\n%s", diff)
		}
		if profile.Targets.Has(host.Codex) || !c.For("/p/a").Targets.Has(host.Codex) || c.Profile.Targets.Origin() != host.Chosen {
			t.Errorf("targets %v and %v", profile.Targets, c.Profile.Targets)
		}
		if !c.Excludes("/p/vendor/a") || c.Excludes("/q/vendor/a") || c.Baseline != "/p/baseline.json" || len(c.OwnRules) != 1 {
			t.Errorf("got %+v", c)
		}
	}
}

var faulty = map[string]string{
	"version: 2\nnew-key: 1":                   `1:10: this skilllint reads config version 1, not "2"`,
	"version: 1\nexlude: [a]":                  `2:1: unknown key "exlude"; did you mean "exclude"?`,
	"rules:\n  body-size: eror":                `2:14: unknown severity "eror"; did you mean "error"?`,
	"rules:\n  body-size: {max-line: 1}":       `2:15: unknown key "max-line"; did you mean "max-lines"?`,
	"rules:\n  body-size: {max-lines: many}":   `2:26: this must be a whole number`,
	"targets: [codx]":                          `1:11: `,
	"overrides:\n  - rules: {}":                `2:5: the key "paths" is missing`,
	"- a":                                      `1:1: this must be a map, not a list`,
	"budget: 5":                                `1:9: this must be a map, not a number`,
	"own-rules: [{id: a, required-keys: [b]}]": `1:13: the key "message" is missing`,
}

func TestFaultsNameTheirPlace(t *testing.T) {
	cases := map[string]string{
		"rules:\n  body-sise: off":                                  `2:3: unknown rule "body-sise"; did you mean "body-size"?`,
		"exclude:\n  - **/x":                                        `2:5: `,
		"own-rules: [{id: spec, message: m, required-keys: a}]":     `1:18: the id "spec" is taken`,
		"own-rules: [{id: a, message: m}]":                          `1:13: the rule checks nothing`,
		"own-rules: [{id: a, message: m, forbidden-patterns: '('}]": `1:53: this is no regular expression`,
	}
	for _, group := range []map[string]string{faulty, cases} {
		for text, want := range group {
			if _, err := parse(text); len(Faults(err)) != 1 || !strings.HasPrefix(err.Error(), "/p/c.yml:"+want) {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		}
	}
}

func TestSchemaAgreesWithTheDecoder(t *testing.T) {
	raw, err := Schema(known)
	testenv.Must(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(raw))
	testenv.Must(t, err)
	compiler := jsonschema.NewCompiler()
	testenv.Must(t, compiler.AddResource("config.json", document))
	compiled, err := compiler.Compile("config.json")
	testenv.Must(t, err)
	validate := func(text string) error {
		asJSON, err := yaml.YAMLToJSON([]byte(text))
		testenv.Must(t, err)
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
		testenv.Must(t, err)
		return compiled.Validate(value)
	}
	testenv.Must(t, validate(version1(t)))
	for text := range faulty {
		if validate(text) == nil {
			t.Errorf("the schema accepts %q", text)
		}
	}
}

func TestFindStopsAtTheRepositoryRoot(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{".skilllint.yml": "", "a/.git/x": "", "a/b/c": "", "d/.git/x": "", "d/.skilllint.yaml": "", "d/e/f": ""})
	for from, want := range map[string]string{"/a/b": "", "/d/e": dir + "/d/.skilllint.yaml"} {
		if got, err := Find(source.Disk{}, dir+from); got != want || err != nil {
			t.Errorf("from %s: %q, %v", from, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(version1(f))
	f.Fuzz(func(t *testing.T, text string) {
		c, err := parse(text)
		if (c == nil) != (len(Faults(err)) > 0) {
			t.Fatalf("got %v and %v", c, err)
		}
		if c != nil && c.For("/p/legacy/a") == nil {
			t.Error("no profile")
		}
	})
}
