package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

const module = "github.com/skilllint/skilllint/"

// layers are the public packages; each may depend only on those before it.
// Internal packages sit between them, so dependencies through one count too.
var layers = []string{"loader", "rules/diag", "rules/host", "rules", "engine/fix", "engine/config", "engine", "rules/ruletest", "reporters", "cmd"}

// adapters names the one place that may import each library.
var adapters = map[string]string{
	"github.com/goccy/go-yaml":        "internal/yamlx",
	"github.com/yuin/goldmark":        "loader/markdown",
	"github.com/gobwas/glob":          "internal/globs",
	"github.com/owenrumney/go-sarif":  "reporters",
	"github.com/urfave/cli":           "cmd/skilllint/app",
	"github.com/sourcegraph/jsonrpc2": "internal/lsp",
	"github.com/gofrs/flock":          "internal/safefile",
	"golang.org/x/term":               "internal/term",
}

// layerOf returns the longest layer that holds the package, or -1.
func layerOf(name string) int {
	best := -1
	for i, layer := range layers {
		if strings.HasPrefix(name+"/", layer+"/") && (best < 0 || len(layer) > len(layers[best])) {
			best = i
		}
	}
	return best
}

func isFamily(name string) bool {
	return strings.HasPrefix(name, "rules/") && name != "rules/all" && !slices.Contains(layers, name)
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	listing := shellIn(t, testenv.Module()).withGo().run(0, "go", "list", "-f", `{{.Name}} {{.ImportPath}};{{join .Imports " "}};{{join .Deps " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(listing, module, "")) {
		parts := strings.Split(line, ";")
		clause, name, _ := strings.Cut(parts[0], " ")
		if clause == "main" && name != "cmd/skilllint" {
			t.Errorf(`%s is a second program for "go install ./..."`, name)
		}
		for _, imported := range strings.Fields(parts[1]) {
			for library, adapter := range adapters {
				if strings.HasPrefix(imported, library) && name != adapter {
					t.Errorf("%s imports %s, which only %s may", name, imported, adapter)
				}
			}
		}
		for _, dependency := range strings.Fields(parts[2]) {
			if isFamily(dependency) && name != "rules/all" && name != "cmd/skilllint" {
				t.Errorf("%s depends on the family %s", name, dependency)
			}
			if layerOf(name) >= 0 && layerOf(dependency) > layerOf(name) {
				t.Errorf("%s depends on %s, which is above it", name, dependency)
			}
		}
	}
}
