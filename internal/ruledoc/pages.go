package ruledoc

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/rules"
)

const generatedNote = "<!-- Generated from the rules by: go test ./cmd/skilllint/app -run Generated -update -->\n\n"

// Pages returns the rule pages by file name: an index, and one for each family.
func Pages(list []*rules.Rule) map[string]string {
	families := map[string][]*rules.Rule{}
	for _, rule := range list {
		families[rule.Family] = append(families[rule.Family], rule)
	}
	pages := map[string]string{}
	var index strings.Builder
	index.WriteString(generatedNote + "# Rules\n\n`skilllint explain RULE` prints the same text. A finding may be milder than its rule's severity when no chosen\n" +
		"host is hurt. In the examples, which tests run, `«abc ×500»` stands for that text 500 times.\n")
	for _, family := range slices.Sorted(maps.Keys(families)) {
		fmt.Fprintf(&index, "\n## %s\n\n| Rule | Default | Fix | Finds |\n|---|---|---|---|\n", family)
		page := generatedNote + "# The " + family + " rules\n"
		for _, rule := range families[family] {
			fmt.Fprintf(&index, "| [%s](%s.md#%[1]s) | %[3]s | %s | %s |\n", rule.ID, family, Default(rule), FixLabel(rule), strings.ReplaceAll(rule.Summary, "|", `\|`))
			page += "\n" + Markdown(rule, 2)
		}
		pages[family+".md"] = page
	}
	pages["README.md"] = index.String()
	return pages
}

// FixLabel returns "safe", "unsafe" or nothing, for a table.
func FixLabel(rule *rules.Rule) string {
	if rule.Fix == rules.NoFix {
		return ""
	}
	return rule.Fix.String()
}
