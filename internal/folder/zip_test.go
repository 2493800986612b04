package folder

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
)

// archive packs pairs of name and text; "-> target" makes a link.
func archive(t testing.TB, pairs ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for i := 0; i < len(pairs); i += 2 {
		header := &zip.FileHeader{Name: pairs[i]}
		text, isLink := strings.CutPrefix(pairs[i+1], "-> ")
		if isLink {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		entry, err := writer.CreateHeader(header)
		testenv.Must(t, err)
		_, err = entry.Write([]byte(text))
		testenv.Must(t, err)
	}
	testenv.Must(t, writer.Close())
	return packed.Bytes()
}

func TestUnzipRefuses(t *testing.T) {
	var huge bytes.Buffer
	writer := zip.NewWriter(&huge)
	_, err := writer.CreateRaw(&zip.FileHeader{Name: "big", UncompressedSize64: MaxBytes + 1})
	testenv.Must(t, err)
	testenv.Must(t, writer.Close())
	var many []string
	for i := range maxFiles + 1 {
		many = append(many, strconv.Itoa(i), "")
	}
	for _, c := range []struct {
		archive []byte
		want    string
	}{
		{archive(t, "a/../../x", ""), "leads out"},
		{archive(t, `a\..\..\x`, ""), "leads out"},
		{archive(t, "/x", ""), "leads out"},
		{archive(t, "C:/x", ""), "leads out"},
		{archive(t, "a/l", "-> ../../x"), "leads out"},
		{archive(t, "l", "-> /x"), "leads out"},
		{archive(t, "here", "-> .", "up", "-> HERE/.."), "leads out"},
		{archive(t, "a", "-> b", "b", "-> a"), "loop"},
		{archive(t, "l", "-> d", "l/x", ""), "not a folder"},
		{archive(t, "a", "1", "./a", "2"), "twice"},
		{archive(t, "a", "1")[:30], "cut off"},
		{huge.Bytes(), "100 MiB"},
		{archive(t, many...), "20,000 files"},
	} {
		if _, err := Unzip(c.archive); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error %v, want %q", err, c.want)
		}
	}
}

func TestUnzipReadsWhatDesktopsMake(t *testing.T) {
	got, err := Unzip(archive(t, `s\SKILL.md`, "a", "__MACOSX/s/._SKILL.md", "", "s/.git/config", "", "./s/l", "-> SKILL.md"))
	testenv.Must(t, err)
	want := Content{{Name: "s/SKILL.md", Data: []byte("a")}, {Name: "s/l", Kind: Link, Data: []byte("SKILL.md")}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestZipKeepsExecutableBits(t *testing.T) {
	files, _ := newSkill.Flatten()
	packed, err := files.Zip("")
	testenv.Must(t, err)
	got, err := Unzip(packed)
	testenv.Must(t, err)
	if link, _ := got.Get("link"); !got.Equal(files) || link.Kind != Executable {
		t.Errorf("unpacked %v", got)
	}
}

func TestReadToCopy(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"s/a": "1", "s/.git/HEAD": "", "s/__pycache__/a.pyc": "", "secret": ""})
	testenv.Write(t, dir, map[string]string{"s/d/l": "-> " + dir + "/s/a"})
	got, err := ReadToCopy(dir + "/s")
	testenv.Must(t, err)
	if diff := cmp.Diff(Content{{Name: "a", Data: []byte("1")}, {Name: "d/l", Kind: Link, Data: []byte("../a")}}, got.Substance()); diff != "" {
		t.Error(diff)
	}
	testenv.Write(t, dir, map[string]string{"s/out": "-> ../secret"})
	if _, err := ReadToCopy(dir + "/s"); err == nil || !strings.Contains(err.Error(), `"out"`) {
		t.Errorf("error %v", err)
	}
}

func FuzzUnzip(f *testing.F) {
	f.Add(archive(f, "s/SKILL.md", "text", "s/d/", "", "s/d/l", "-> ../SKILL.md", "s/m", "-> d/../d"))
	f.Fuzz(func(t *testing.T, packed []byte) {
		content, _ := Unzip(packed)
		for _, file := range content {
			if !filepath.IsLocal(file.Name) {
				t.Errorf("accepted %q", file.Name)
			}
		}
	})
}
