package references

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
)

func TestLinksToAWebSiteAreOneFinding(t *testing.T) {
	rulecases.Check(t, family, withBody, map[string]string{
		"[a](/guides/tax)\n\n[b](/guides/wine)\n\n[c](/guides/beer)": "5 info link-broken",
		"[a](/guides/tax)\n\n[b](wine.md)\n\n[c](/guides/beer)":      "5 info link-broken, 7 warning link-broken",
	})
}
