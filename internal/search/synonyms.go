package search

import (
	"maps"
	"slices"
	"strings"
)

// Synonyms is the content of a --synonyms file: each key and its values are
// one group of equivalent terms.
type Synonyms map[string][]string

// builtinSynonyms are abbreviations and spellings that no stemmer joins.
const builtinSynonyms = `a11y=accessibility; auth=authentication; bug=defect; ci=continuous integration; cli=command line;
	config=configuration; db=database; dep=dependency; doc=documentation; e2e=end to end; env=environment;
	excel=xlsx=spreadsheet; frontend=front end; backend=back end; golang=go language; i18n=internationalization;
	image=picture=photo; infra=infrastructure; js=javascript; k8s=kubernetes; l10n=localization; llm=language model;
	ml=machine learning; perf=performance; postgres=postgresql; powerpoint=pptx=slide=presentation; pr=pull request;
	regex=regular expression; repo=repository; retro=retrospective; spec=specification; ts=typescript;
	ui=user interface; ux=user experience; vuln=vulnerability`

type synonym struct {
	stems []string
	group []string
}

func (s Synonyms) byFirstStem() map[string][]synonym {
	index := map[string][]synonym{}
	add := func(group []string) {
		for _, phrase := range group {
			if stems := stemsOf(contentWords(words(phrase))); len(stems) > 0 {
				index[stems[0]] = append(index[stems[0]], synonym{stems, group})
			}
		}
	}
	for group := range strings.SplitSeq(builtinSynonyms, ";") {
		add(strings.Split(strings.TrimSpace(group), "="))
	}
	for _, key := range slices.Sorted(maps.Keys(s)) {
		add(append([]string{key}, s[key]...))
	}
	return index
}
