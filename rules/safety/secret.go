package safety

import (
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "secret",
		Family:   family,
		Severity: diag.Warning,
		Security: 8.5,
		Conceal:  true,
		Summary:  "A file of the skill holds what looks like a real credential.",
		Why: "Whoever installs the skill gets the credential, and so does the model's provider. The rule knows the token formats of common " +
			"services and private keys, and passes over samples: values with `EXAMPLE`, `xxxx`, counting sequences or little variety. " +
			"A random value that is merely assigned to a name such as `api_key`, and anything in test data or in a copied page, is info. " +
			"The value is never printed." + notAScanner,
		Help:   "revoke the credential, and have the skill read it from the environment",
		Source: "CWE-798, \"Use of Hard-coded Credentials\": https://cwe.mitre.org/data/definitions/798.html",
		// The repeat marks keep the example itself from looking like a token to scanners.
		Bad:    withHeader("", "Sign in with `ghp_«q7Rw2LmZ ×1»«9vKd4TnB8sYh3JcF6pGa1XeU5iNo ×1»`."),
		Good:   withHeader("", "Sign in with `$GITHUB_TOKEN`."),
		Checks: []rules.Check{rules.Skills.Each(checkSecrets)},
	})
}

func checkSecrets(p *rules.Pass, s *skill.Skill) {
	seen := map[string]bool{}
	for _, text := range fileref.Texts(p, s) {
		content := text.File.Text
		clear(seen)
		report := func(span source.Span, severity diag.Severity, what string) {
			if value := text.File.Slice(span); !seen[value] {
				seen[value] = true
				if fileref.IsTestData(text.Name) || fileref.IsMarkdown(text.Name) && fileref.IsCopied(text.Name, text.File) || isCalledSample(content, span) {
					severity = diag.Info
				}
				p.Report(diag.Diagnostic{File: text.File, Span: span, Severity: severity, Message: "this looks like a real " + what})
			}
		}
		for span := range longWords(content) {
			if what, known := tokenKind(text.File.Slice(span)); known && !isInsideData(content, span) && !isInSignedAddress(content, span) {
				report(span, diag.Warning, what)
			} else if what == "" && isAssignedSecret(content, span) {
				report(span, diag.Info, "key or password")
			}
		}
		for _, span := range privateKeys(content) {
			report(span, diag.Warning, "private key")
		}
	}
}

// isInsideData reports whether a word is a chance piece of base64.
func isInsideData(text string, span source.Span) bool {
	return span.Start > 0 && text[span.Start-1] == '+' || span.End < len(text) && text[span.End] == '+' ||
		span.Start > 40 && text[span.Start-1] == '/' && !strings.ContainsAny(text[span.Start-40:span.Start], " .:\n")
}

// isInSignedAddress recognises the key id that a presigned URL shows to everyone.
func isInSignedAddress(text string, span source.Span) bool {
	return strings.HasSuffix(text[:span.Start], "X-Amz-Credential=") || strings.HasSuffix(text[:span.Start], "AWSAccessKeyId=")
}

func isCalledSample(text string, span source.Span) bool {
	nearby := strings.ToLower(text[max(0, span.Start-120):span.Start] + textscan.After(text, span.End))
	return textscan.ContainsAny(nearby, "fake", "dummy", "not a real", "not real", "e.g.", " eg:", "example:", "for example", "# bad", "// bad", "❌", "vulnerable", "anti-pattern", "hardcoded")
}

func isAssignedSecret(text string, span source.Span) bool {
	value := text[span.Start:span.End]
	if len(value) > 128 || span.Start == 0 || strings.IndexByte("\"'= ", text[span.Start-1]) < 0 || strings.Count(value, "_")+strings.Count(value, "-") > 2 {
		return false
	}
	before := textscan.Before(text, span.Start)
	name := strings.TrimRight(before, "\"'`=: ")
	if !strings.ContainsAny(before[len(name):], "=:") || strings.HasPrefix(value, "eyJ") || !strings.ContainsAny(value, "0123456789") {
		return false
	}
	name = strings.ToLower(name[max(0, len(name)-12):])
	return slices.ContainsFunc([]string{"api_key", "apikey", "api-key", "secret", "secret_key", "access_key", "token", "password"},
		func(suffix string) bool { return strings.HasSuffix(name, suffix) }) && looksRandom(value)
}

// privateKeys returns the first line of data in each PEM block that has real data.
func privateKeys(text string) []source.Span {
	const header = "PRIVATE KEY-----"
	var keys []source.Span
	for at := range textscan.Each(text, header) {
		if !strings.Contains(textscan.Before(text, at), "BEGIN") {
			continue
		}
		rest := text[at+len(header) : min(len(text), at+len(header)+400)]
		data := strings.TrimLeft(strings.TrimPrefix(rest, `\n`), " \t\r\n")
		length := strings.IndexFunc(data+" ", func(r rune) bool { return r > unicode.MaxASCII || !isTokenByte(byte(r)) && r != '+' && r != '/' })
		body, _, _ := strings.Cut(data, "-----")
		if length >= 60 && !strings.Contains(body, "...") && !hasTypedFiller(body) {
			start := at + len(header) + len(rest) - len(data)
			keys = append(keys, source.Span{Start: start, End: start + length})
		}
	}
	return keys
}

// hasTypedFiller recognises "a1b2c3…", in which letters and digits take turns for longer than chance allows.
func hasTypedFiller(data string) bool {
	const minTurns = 32
	turns := 0
	for i := 1; i < len(data) && turns < minTurns; i++ {
		turns = streak(turns, unicode.IsDigit(rune(data[i])) != unicode.IsDigit(rune(data[i-1])))
	}
	return turns == minTurns
}
