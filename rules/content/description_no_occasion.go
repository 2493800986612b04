package content

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "description-no-occasion",
		Family:   family,
		Severity: diag.Info,
		Summary:  "A description says what the skill does but gives no hint of when to use it.",
		Why: "A model chooses a skill by its description alone. Any wording that names an occasion, a need, a request or an audience will " +
			"do. The rule reads only English, and is silent when `when_to_use`, `paths` or a trigger block says when, or when the model cannot choose the skill.",
		Help:   "add the requests or situations that call for the skill",
		Source: specSource,
		Bad:    rules.SkillExample(described("demo", "Adds the tax to an invoice and formats it.")),
		Good:   rules.SkillExample(described("demo", "Adds the tax to an invoice before it goes to a customer.")),
		Checks: []rules.Check{rules.Skills.EachParsed(checkOccasion)},
	})
}

const (
	occasionWords = " when whenever if before after during while once upon until whether unless trigger triggers triggered triggering activate activates " +
		"activated invoke invoked use used useful applies applicable ask asks asked asking request requests requested want wants need needs needed " +
		"mention mentions says keywords proactively ideal suitable best perfect essential intended cases scenarios situations you your "
	englishWords = " the and of with to from for into that an by on its or "
	foreignWords = " de la el le les los las des du et und der die das mit für van het een y con para por una um uma com di il che per " +
		"dan yang untuk ve bir ile och att og na się "
)

var isOccasionWord, isEnglishWord, isForeignWord = textscan.Set(occasionWords), textscan.Set(englishWords), textscan.Set(foreignWords)

func checkOccasion(p *rules.Pass, s *skill.Skill) {
	description := s.Description()
	if !isChosenByDescription(s) || s.Trigger != nil || s.Get("when_to_use") != nil || s.Get("paths") != nil || isTemplateDescription(description) {
		return
	}
	// Quoted phrases are the requests that the skill answers.
	if strings.Count(description, `"`) >= 2 || strings.Contains(description, "“") {
		return
	}
	if strings.Contains(description, " when ") {
		return
	}
	if all := textscan.Words(strings.ToLower(description)); !namesOccasion(all) && isEnglish(all) {
		p.Reportf(s.SpanOf("description"), "the description says what the skill does, but not when to use it")
	}
}

func namesOccasion(all []string) bool {
	for i, word := range all {
		// "For reviewing contracts", and a sentence that opens with "For", name a purpose.
		isPurpose := word == "for" && (i == 0 || i+1 < len(all) && strings.HasSuffix(all[i+1], "ing"))
		if isPurpose || isOccasionWord(word) {
			return true
		}
	}
	return false
}

func isEnglish(all []string) bool {
	english, other := 0, 0
	for _, word := range all {
		if last, _ := utf8.DecodeLastRuneInString(word); last > unicode.MaxLatin1 {
			return false
		}
		if isEnglishWord(word) {
			english++
		} else if isForeignWord(word) || !textscan.IsASCII(word) {
			other++
		}
	}
	return english > 2*other
}
