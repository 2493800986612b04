package rules

// Option is a setting of one rule, which the user's config can change.
type Option struct {
	// Name is kebab-case.
	Name string
	// Doc is one sentence.
	Doc string
	// Default also gives the option its type.
	Default Value
	// Choices are the values that a [Choice] may have.
	Choices []string
}

// Value is an [Int], a [Bool], a [Choice] or a [List].
type Value interface{ isValue() }

// The types that an option can have.
type (
	// Int is a whole number that is not negative.
	Int int
	// Bool is true or false.
	Bool bool
	// Choice is one of the option's Choices.
	Choice string
	// List is a list of strings.
	List []string
)

func (Int) isValue()    {}
func (Bool) isValue()   {}
func (Choice) isValue() {}
func (List) isValue()   {}

// OptionValue returns the running rule's option, as the config sets it for the
// document. It panics unless the rule declares that option with that type.
func OptionValue[V Value](p *Pass, name string) V {
	if value, ok := p.Options[name].(V); ok {
		return value
	}
	for _, option := range p.Rule.Options {
		if value, ok := option.Default.(V); ok && option.Name == name {
			return value
		}
	}
	panic("the rule declares no option " + name + " of this type")
}
