package adrreview

import "slices"

// Step is a part of a review that takes judgement, so that skilllint can only ask.
type Step struct {
	Step      string   `json:"step"`
	Questions []string `json:"questions"`
	// Answer says where the answers go in the input of "adr record".
	Answer string `json:"answer"`

	title string
}

const lensesStep = "prism"

var steps = []Step{{
	Step: "missing-risks", title: "Unlisted risks",
	Questions: []string{
		"What else uses the files and identifiers that the record cites? Start with those that most files mention.",
		"Could the change alter output, slow a hot path, break stored data, let state drift apart, or give a fact a second home?",
		"Which of those risks does the record leave out, and which file:line shows each?",
	},
	Answer: `"issues": [{"severity": "", "category": "", "summary": "", "evidence": "file:line"}]`,
}, {
	Step: "hate", title: "Root objection",
	Questions: []string{
		"Which one to three assumptions does the decision rest on?",
		"Is one a false fact, a story told afterwards, or an analogy that does not hold here?",
		"Does one rely on a gate with a leaky reference, on code that nothing calls, or on later work that is optional?",
		"Which single objection outweighs the rest? Offer no remedy.",
		"What is the cheapest test that could refute it? It must cost less than the plan.",
		"Does a gate already run that test? If not, add an issue; defer it if the record was already approved.",
	},
	Answer: `"hate": {"assumption": "", "root": "", "axis": "", "first_nail": "", "verdict": ""}`,
}, {
	Step: lensesStep, title: "Lenses",
	Questions: []string{
		"Which two to five viewpoints would each see a different way to fail?",
		"Does the decision pass, fail or stay unclear from each, and for what one reason?",
		"Do they agree, agree for different reasons, or disagree? If they disagree, which one question would decide it?",
	},
	Answer: `"prism": {"lenses": [{"lens": "", "verdict": "", "reason": ""}], "convergence": "", "question": ""}`,
}}

func dueSteps(lensesDue bool) []Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step Step) bool { return step.Step == lensesStep && !lensesDue })
}
