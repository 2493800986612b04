package directive

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/loader/source"
)

const sample = "---\n# skilllint-disable-next-line a,b -- why\nx: 1\n---\nText <!-- skilllint-disable-line c -- why -->\n"

func TestFindAndWithout(t *testing.T) {
	file := source.New("/a.md", []byte(sample))
	found := Find(file)
	var got []string
	for _, d := range found {
		got = append(append(got, d.Rules...), file.Slice(d.Covers), d.Fault)
	}
	if diff := cmp.Diff([]string{"a", "b", "x: 1", "", "c", "Text <!-- skilllint-disable-line c -- why -->", ""}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := Without(file, found); got != "---\nx: 1\n---\nText \n" {
		t.Errorf("without them: %q", got)
	}
}

func FuzzFind(f *testing.F) {
	f.Add(sample)
	f.Add("<!-- skilllint-disable-next-line a -- b -->\n---\na: |\n  # skilllint-disable-file\n---\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"/a.md", "/a.sh"} {
			file := source.New(name, []byte(text))
			found := Find(file)
			for _, d := range found {
				if d.Span.Len() <= 0 || d.Covers.Len() < 0 || d.Covers.End > len(file.Text) {
					t.Errorf("bad spans in %+v", d)
				}
			}
			if len(found) > 0 && len(Without(file, found)) >= len(file.Text) {
				t.Error("nothing was removed")
			}
		}
	})
}
