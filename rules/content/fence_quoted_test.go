package content

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules/diag"
)

func TestFenceEndsWithItsQuotation(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", withBody, rulecases.Texts{
		diag.Info:    {"> \"Run:\n> ```sh\n> tax\n> ```\"\n\nThen send the invoice."},
		diag.Warning: {"> Run:\n\n```sh\ntax\n\nThen send the invoice."},
	})
}

func TestFenceInTheContextOfADiff(t *testing.T) {
	const diff = "```diff\n+Run it:\n ```sh\n-tax\n+tax --rate 19\n```\n\n"
	rulecases.Expect(t, "fence-unclosed", withBody, rulecases.Texts{
		rulecases.Silent: {diff + "Then send the invoice."},
		diag.Warning:     {diff + "```sh\ntax\n\nThen send the invoice.", "```diff\n+Run it:\n\nThen:\n\n```sh\ntax\n```\n\nThen send the invoice."},
	})
}
