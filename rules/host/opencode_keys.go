package host

var openCodeKeys = Keys{Known: KeyList{
	{Name: "name", Required: true, Evidence: Observed, Doc: "The skill's name; it must be a string."},
	{Name: "description", Evidence: Observed, Doc: "What the skill does and when to use it; without it the skill is not listed to the model."},
}}
