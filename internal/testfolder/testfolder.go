// Package testfolder knows the folders in which faults are planted on purpose.
package testfolder

// Is reports whether tests, evals or their data are kept in a folder of that name.
func Is(name string) bool {
	switch name {
	case "test", "tests", "__tests__", "testdata", "fixture", "fixtures", "__fixtures__", "test-fixtures", "eval", "evals":
		return true
	}
	return false
}
