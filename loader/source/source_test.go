package source

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestEveryEncodingReadsTheSameText(t *testing.T) {
	const text = "---\r\nname: 한글 😀\r\n"
	for encoding := UTF8; encoding <= UTF16BENoBOM; encoding++ {
		if file := New("/a", encoding.Encode(text)); file.Text != text || file.Encoding != encoding || file.InvalidAt != -1 {
			t.Errorf("encoding %d: got %q as %d, invalid at %d", encoding, file.Text, file.Encoding, file.InvalidAt)
		}
	}
}

func TestInvalidBytesArePlaced(t *testing.T) {
	for raw, want := range map[string]int{"caf\xe9 \xff": 3, "\xff\xfea\x00\x00\xd8b\x00": 1, "\xff\xfea\x00b": 1} {
		if got := New("/a", []byte(raw)).InvalidAt; got != want {
			t.Errorf("%q: invalid at %d, want %d", raw, got, want)
		}
	}
}

func TestPosition(t *testing.T) {
	file := New("/a", []byte("a\r\nb\r😀é!\n"+strings.Repeat("😀", 3000)+"?"))
	for mark, want := range map[string]Position{"b": {2, 1, 1}, "!": {3, 3, 4}, "?": {4, 3001, 6001}} {
		if got := file.Position(strings.Index(file.Text, mark)); got != want {
			t.Errorf("%s is at %v, want %v", mark, got, want)
		}
	}
	if file.LineCount() != 4 || file.Newline() != "\r\n" {
		t.Errorf("%d lines ending in %q", file.LineCount(), file.Newline())
	}
}

func TestReadFileKeepsToItsLimit(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a": "12345"})
	if raw, err := (Disk{}).ReadFile(dir+"/a", 5); err != nil || string(raw) != "12345" {
		t.Errorf("at the limit: %q, %v", raw, err)
	}
	_, err := Disk{}.ReadFile(dir+"/a", 4)
	if tooLarge, ok := errors.AsType[*TooLargeError](err); !ok || tooLarge.Size != 5 {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := (Disk{}).ReadFile(dir, 4); !errors.Is(err, ErrNotRegular) {
		t.Errorf("a folder: %v", err)
	}
}

func TestOverlayAddsFilesAndTheirFolders(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a": "old", "z": ""})
	fsys := Overlay(Disk{}, map[string][]byte{dir + "/a": []byte("new"), dir + "/m/n": []byte("added")})
	entries, err := fsys.ReadDir(dir)
	if err != nil || len(entries) != 3 || entries[1].Name() != "m" || !entries[1].IsDir() {
		t.Errorf("entries %v, %v", entries, err)
	}
	if raw, _ := fsys.ReadFile(dir+"/a", 9); string(raw) != "new" {
		t.Errorf("read %q", raw)
	}
}

func FuzzFile(f *testing.F) {
	f.Add([]byte("a\r\n\xf0\x9f\x98\x80\rb\n"))
	f.Add([]byte("\xff\xfea\x00\n\x00"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		file := New("/a", raw)
		if lossy := file.InvalidAt >= 0 && file.Encoding.IsUTF16(); !lossy && !bytes.Equal(file.Encoding.Encode(file.Text), raw) {
			t.Fatal("encoding the text does not give the bytes back")
		}
		number := 0
		for span, line := range file.Lines(file.All()) {
			number++
			want := Position{number, utf8.RuneCountInString(line) + 1, len(utf16.Encode([]rune(line))) + 1}
			if got := file.Position(span.End); got != want || file.LineSpan(number) != span {
				t.Fatalf("line %d ends at %v, want %v", number, got, want)
			}
		}
	})
}
