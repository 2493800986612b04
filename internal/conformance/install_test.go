//go:build conformance && linux

package conformance

import (
	"io"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/cmd/skilllint/app"
	"github.com/skilllint/skilllint/internal/testenv"
	_ "github.com/skilllint/skilllint/rules/all"
	"github.com/skilllint/skilllint/rules/host"
)

func TestHostsFollowInstallUpdateAndRemove(t *testing.T) {
	for _, scope := range []string{"project", "user"} {
		t.Run(scope, func(t *testing.T) {
			s, upstream := NewSandbox(t), t.TempDir()
			skilllint := func(args ...string) {
				t.Helper()
				var stderr strings.Builder
				if code := app.Run(t.Context(), append(args, "--yes", "--home", s.Home, "--project", s.Project), app.Streams{Out: io.Discard, Err: &stderr}); code != 0 {
					t.Fatalf("%q: exit status %d\n%s", args, code, &stderr)
				}
			}
			expectListed := func(description string) {
				t.Helper()
				for _, id := range []host.ID{host.ClaudeCode, host.Codex} {
					if got := s.Load(id)["tides"].Description; got != description {
						t.Errorf("%s lists %q, want %q", id, got, description)
					}
				}
			}
			// It would send the user's link out of the sandbox.
			t.Setenv("CLAUDE_CONFIG_DIR", "")

			testenv.Write(t, upstream, map[string]string{"SKILL.md": skillText("tides", "Looks up tides", "")})
			skilllint("install", upstream, "--scope", scope)
			expectListed("Looks up tides")
			testenv.Write(t, upstream, map[string]string{"SKILL.md": skillText("tides", "Looks up tides and currents", "")})
			skilllint("update", "--apply")
			expectListed("Looks up tides and currents")
			skilllint("install", "--remove", "tides", "--scope", scope)
			expectListed("")
		})
	}
}
