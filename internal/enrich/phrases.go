package enrich

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/tree"
)

// A single quote counts only at the edge of a word, so apostrophes do not.
var quotation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"([^"]{1,80})"|“([^”]{1,80})”|「([^」]{1,80})」|(?:^|[\s(])['‘]((?:[^'’]|\w['’]\w){1,80})['’]\B`)
})

func (p *proposer) utterances() {
	known := map[string]bool{}
	for _, phrase := range p.skill.Trigger.Utterances() {
		known[strings.ToLower(phrase.Scalar())] = true
	}
	for _, key := range []string{descriptionKey, "when_to_use", "triggers"} {
		for _, node := range oneOrMany(p.skill.Get(key)) {
			for _, phrase := range phrasesOf(node, key == "triggers") {
				phrase = strings.Trim(words.OneLine(phrase), ",. ")
				if known[strings.ToLower(phrase)] || !strings.ContainsFunc(phrase, unicode.IsLetter) || strings.Contains(phrase, "-->") {
					continue
				}
				known[strings.ToLower(phrase)] = true
				reason := p.cite(node.Span, phrase) + " has the phrase " + words.Quote(phrase) + " in " + key + ", and the trigger block lacks it"
				proposal := p.add(UpdateUtterance, phrase, Medium, reason)
				proposal.Language = languageOf(*proposal, phrase)
			}
		}
	}
}

// phrasesOf returns the quotations in a text, or an entry of triggers whole.
func phrasesOf(node *tree.Node, isPhrase bool) []string {
	var phrases []string
	text := node.Scalar()
	if isPhrase && !strings.Contains(text, `"`) {
		return []string{text}
	}
	for _, sentence := range inScope(protectQuoted(text)) {
		for _, match := range quotation().FindAllStringSubmatch(sentence, -1) {
			phrases = append(phrases, strings.Join(match[1:], ""))
		}
	}
	return phrases
}

// protectQuoted keeps a sentence from ending, or turning negative, inside
// quotation marks: its spaces become no-break ones.
func protectQuoted(text string) string {
	return quotation().ReplaceAllStringFunc(text, func(match string) string {
		return match[:1] + strings.ReplaceAll(match[1:], " ", "\u00a0")
	})
}
