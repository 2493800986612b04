package host

var geminiKeys = Keys{Known: KeyList{
	{Name: "name", Required: true, Coerced: true, Evidence: Observed, Doc: "The skill's name; characters that a file name cannot hold become hyphens."},
	{Name: "description", Required: true, Coerced: true, Evidence: Observed, Doc: descriptionKey.Doc},
}}
