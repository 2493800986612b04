package host

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/tree"
)

// OpenClawInstaller is one way to get a program that a skill needs.
type OpenClawInstaller struct {
	// Kind is brew, node, go, uv or download.
	Kind  string
	Label string
	// Target is the formula, package, module or URL.
	Target string
	// Bins are the programs that it provides, and OS the systems it is for.
	Bins, OS []string
}

// installKind is a kind of installer, with the keys that can name its target.
type installKind struct {
	name  string
	keys  []string
	valid func(target string) bool
}

var installKinds = sync.OnceValue(func() []installKind {
	const npmName, goPath = `[a-z0-9][a-z0-9._~-]*`, `[[:alnum:]][\w.~+/-]*`
	formula := regexp.MustCompile(`^[[:alnum:]][\w@+./-]*$`)
	return []installKind{
		{"brew", []string{"formula", "cask"}, func(target string) bool { return formula.MatchString(target) && !strings.Contains(target, "..") }},
		{"node", []string{"package"}, regexp.MustCompile(`^(@` + npmName + `/)?` + npmName + `(@[[:alnum:]][\w.+-]*)?$`).MatchString},
		{"go", []string{"module"}, regexp.MustCompile(`^` + goPath + `(@` + goPath + `)?$`).MatchString},
		{"uv", []string{"package"}, regexp.MustCompile(`^[[:alnum:]][\w.\[\]=<>!~+,-]*$`).MatchString},
		{"download", []string{"url"}, isWebAddress},
	}
})

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && len(strings.Fields(text)) == 1
}

func (b *OpenClawBlock) readInstallers(list *tree.Node) {
	for _, entry := range list.Elements() {
		installer, fault := readInstaller(entry)
		if fault == "" {
			b.Install = append(b.Install, installer)
			continue
		}
		span := entry.Span
		if field, ok := entry.Field("kind"); ok {
			span = field.Span()
		}
		b.BadInstallers = append(b.BadInstallers, Loss{Span: span, Reason: "the install entry " + fault})
	}
}

func readInstaller(entry *tree.Node) (installer OpenClawInstaller, fault string) {
	if !entry.Is(tree.Map) {
		return installer, "is " + entry.Kind.String() + ", not a map"
	}
	installer = OpenClawInstaller{
		Kind:  strings.ToLower(strings.TrimSpace(cmp.Or(entry.Get("kind").Scalar(), entry.Get("type").Scalar()))),
		Label: entry.Get("label").Scalar(),
		Bins:  looseList(entry.Get("bins")),
		OS:    looseList(entry.Get("os")),
	}
	kinds := installKinds()
	at := slices.IndexFunc(kinds, func(kind installKind) bool { return kind.name == installer.Kind })
	if at < 0 {
		names := make([]string, len(kinds))
		for i, kind := range kinds {
			names[i] = kind.name
		}
		return installer, fmt.Sprintf("has the kind %s, not %s", words.Quote(installer.Kind), words.Or(names))
	}
	if sum := entry.Get("sha256"); sum != nil && installer.Kind == "download" {
		if digits := strings.TrimSpace(sum.Text); !sum.Is(tree.String) || len(digits) != 64 || !isHex(digits) {
			return installer, "has a sha256 that is not 64 hex digits"
		}
	}
	fault = fmt.Sprintf("of the kind %s has no %s", installer.Kind, words.Or(kinds[at].keys))
	for _, key := range kinds[at].keys {
		value := entry.Get(key)
		if installer.Target = strings.TrimSpace(value.Scalar()); value.Is(tree.String) && kinds[at].valid(installer.Target) {
			return installer, ""
		} else if value != nil {
			fault = fmt.Sprintf("has the %s %s, which is not a plain name, version or address", key, words.Quote(installer.Target))
		}
	}
	return installer, fault
}
