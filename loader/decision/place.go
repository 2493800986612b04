package decision

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// IsRecord reports whether a path is that of a record in a folder named adr,
// adrs or decisions, or in one of its subfolders.
func IsRecord(file string) bool { return HasRecordName(file) && IsRecordFolder(DirOf(file)) }

// HasRecordName is [IsRecord] for a folder of any name: the file is numbered
// Markdown, and no template, design file, review log or evidence.
func HasRecordName(file string) bool {
	if !strings.EqualFold(path.Ext(file), ".md") {
		return false
	}
	_, rest, numbered := cutNumber(path.Base(file))
	rest = strings.Trim(strings.TrimSuffix(strings.ToLower(rest), ".md"), "-_ ")
	if !numbered || rest == "template" || rest == "adr-template" {
		return false
	}
	dir := path.Dir(file)
	return IsRecordFolder(dir) || !isSideFolder(dir) && !(isSideFolder(path.Dir(dir)) && path.Base(dir) == "completed")
}

// DirOf returns the folder of records that a file belongs to: its own folder,
// or the one above for a subfolder such as completed.
func DirOf(file string) string {
	dir := path.Dir(file)
	if !IsRecordFolder(dir) && (IsRecordFolder(path.Dir(dir)) || path.Base(dir) == "completed") {
		return path.Dir(dir)
	}
	return dir
}

// NumberOf returns the number that starts a file's name, read as decimal.
func NumberOf(file string) (int, bool) {
	number, _, found := cutNumber(path.Base(file))
	return number, found
}

// IsRecordFolder reports whether a folder has one of the usual names.
func IsRecordFolder(dir string) bool {
	return slices.Contains([]string{"adr", "adrs", "decisions"}, strings.ToLower(path.Base(dir)))
}

func isSideFolder(dir string) bool {
	return slices.Contains([]string{"design", "reviews", "evidence"}, path.Base(dir))
}

// cutNumber splits "012-queue" or "ADR-012: Queue" after the number.
func cutNumber(text string) (number int, rest string, found bool) {
	if hasPrefixFold(text, "adr") {
		text = strings.TrimLeft(text[len("adr"):], "-_ #")
	}
	rest = strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(text[:len(text)-len(rest)])
	return number, rest, err == nil
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
