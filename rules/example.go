package rules

import "slices"

// Example is a small project that shows a rule's finding, or its absence.
// Tests write it to a folder and lint it.
type Example struct {
	Files []ExampleFile
	// Target is the --target value to lint with; empty means the default.
	Target string
}

// ExampleFile is one file of an [Example].
//
// In Text, «abc ×500» stands for "abc" 500 times over, which keeps examples of
// size limits readable. Text that starts with "#!" is executable.
type ExampleFile struct {
	// Path starts from the project's root.
	Path string
	Text string
	// LinkTo makes the file a symbolic link.
	LinkTo string
	// NotExecutable withholds the permission from a script.
	NotExecutable bool
	// Copies writes the file that many times, numbered where Path or Text has «n».
	Copies int
}

// SkillExample returns a project with one skill, in skills/demo.
func SkillExample(text string) Example { return FileExample("skills/demo/SKILL.md", text) }

// FileExample returns a project with one file.
func FileExample(path, text string) Example { return Example{}.With(path, text) }

// With returns the example with one more text file.
func (e Example) With(path, text string) Example {
	return e.WithFile(ExampleFile{Path: path, Text: text})
}

// WithFile returns the example with one more file.
func (e Example) WithFile(file ExampleFile) Example {
	e.Files = append(slices.Clip(e.Files), file)
	return e
}

// For returns the example as linted with the given --target value.
func (e Example) For(target string) Example {
	e.Target = target
	return e
}
