package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

const (
	killDirVariable   = "SKILLLINT_TEST_KILL_DIR"
	killAfterVariable = "SKILLLINT_TEST_KILL_AFTER"
)

// Kill is work that is cut short at each of its steps in turn.
type Kill struct {
	// Prepare makes a new folder to work in.
	Prepare func() (dir string)
	// Work runs in a process of its own, and calls step before each step.
	Work func(dir string, step func(name string)) error
	// Check looks at what the killed process left.
	Check func(dir, step string)
}

// Run returns the steps at which the work was killed. It starts the calling
// test anew for each, so that test must do little before it calls Run.
func (k Kill) Run(t *testing.T) (steps []string) {
	t.Helper()
	if dir := os.Getenv(killDirVariable); dir != "" {
		k.workUntilKilled(t, dir)
	}
	for {
		dir := k.Prepare()
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
		child.Env = append(os.Environ(), killDirVariable+"="+dir, killAfterVariable+"="+strconv.Itoa(len(steps)))
		output, err := child.CombinedOutput()
		if err == nil {
			return steps
		}
		step, killed := strings.CutPrefix(string(output), "killed at ")
		if !killed {
			t.Fatalf("%v\n%s", err, output)
		}
		k.Check(dir, step)
		steps = append(steps, step)
	}
}

func (k Kill) workUntilKilled(t *testing.T, dir string) {
	left, err := strconv.Atoi(os.Getenv(killAfterVariable))
	Must(t, err)
	Must(t, k.Work(dir, func(name string) {
		if left--; left < 0 {
			fmt.Print("killed at ", name)
			self, _ := os.FindProcess(os.Getpid())
			Must(t, self.Kill())
			select {}
		}
	}))
	t.SkipNow()
}
