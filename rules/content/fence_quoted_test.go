package content

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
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

func TestFenceInAMirroredPage(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", func(folder string) rules.Example {
		return withBody("Read [it]("+folder+"/tax.md).").With("skills/demo/"+folder+"/tax.md", "```sh\ntax\n\n## Send\n\nSend the invoice.\n")
	}, rulecases.Texts{diag.Info: {"docs-mirror"}, diag.Warning: {"docs"}})
}
