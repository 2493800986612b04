package words

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Number(-1234567), "-1,234,567"}, {Number(-123), "-123"}, {Count(1, "entry"), "1 entry"}, {Count(1200, "entry"), "1,200 entries"},
		{Count(2, "key"), "2 keys"}, {Count(0, "fix"), "0 fixes"}, {And([]string{"a", "b", "c"}), "a, b and c"}, {Or([]string{"a"}), "a"},
		{Some([]string{"a", "b", "c"}, 1), "a and 2 more"}, {Shorten("한글말", 3), "한글말"}, {Shorten("한글말씀", 3), "한글…"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
