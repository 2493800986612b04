package listings

import (
	"errors"
	"io/fs"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

func TestAnswersComeFromTheListingUntilItIsForgotten(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"old.md": "", "Sub/old.md": ""})
	listings := &FS{FS: source.Disk{}}
	_, err := listings.ReadDir(dir)
	testenv.Must(t, err)
	// The disk is asked for names that it might take for listed ones.
	visible := map[string]bool{"old.md": true, "new.md": false, "new/a.md": false, "Sub/new.md": true, "OLD.md": true, "é.md": true}
	for name, want := range visible {
		testenv.Write(t, dir, map[string]string{name: ""})
		if _, err := listings.Lstat(dir + "/" + name); errors.Is(err, fs.ErrNotExist) == want {
			t.Errorf("%s: %v", name, err)
		}
	}
	if entries, _ := listings.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder was read again: %v", entries)
	}
	listings.Forget()
	if _, err := listings.ReadFile(dir+"/new.md", 1); err != nil {
		t.Error(err)
	}
}
