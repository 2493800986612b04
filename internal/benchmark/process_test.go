//go:build maintainer && linux

package benchmark

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/skilllint/skilllint/internal/testenv"
)

// contender is a command line that is timed as a whole process.
type contender struct {
	name, dir string
	args      []string
	// evidence must be in the output; a run that did nothing would be fast.
	evidence string
	// lingers is how long a process that it leaves behind may slow the next.
	lingers time.Duration

	walls, cpus []time.Duration
	peakKiB     int64
}

func (c *contender) run(b *testing.B, home string) {
	command := exec.CommandContext(b.Context(), c.args[0], c.args[1:]...)
	command.Dir, command.Env = c.dir, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	log, err := os.Create(filepath.Join(home, "output"))
	testenv.Must(b, err)
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	start := time.Now()
	if err := command.Run(); command.ProcessState == nil {
		b.Fatal(err)
	}
	c.walls = append(c.walls, time.Since(start))
	time.Sleep(c.lingers)
	c.cpus = append(c.cpus, command.ProcessState.UserTime()+command.ProcessState.SystemTime())
	if usage, ok := command.ProcessState.SysUsage().(*syscall.Rusage); ok {
		c.peakKiB = max(c.peakKiB, usage.Maxrss)
	}
	if output := testenv.Read(b, log.Name()); !strings.Contains(output, c.evidence) {
		b.Fatalf("%s did not print %q:\n%.2000s", c.name, c.evidence, output)
	}
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// race takes turns, so that a busy moment slows every contender alike, and
// prints medians after one round that warms the file cache.
func race(b *testing.B, rounds int, contenders ...*contender) {
	home := b.TempDir()
	for range rounds + 1 {
		for _, c := range contenders {
			c.run(b, home)
		}
	}
	first := median(contenders[0].walls[1:])
	for _, c := range contenders {
		wall := median(c.walls[1:])
		fmt.Printf("%-28s wall %9.1f ms  cpu %9.1f ms  peak %4d MB  first/this %.3f  this/first %.1f\n", c.name,
			wall.Seconds()*1000, median(c.cpus[1:]).Seconds()*1000, c.peakKiB*1024/1e6, first.Seconds()/wall.Seconds(), wall.Seconds()/first.Seconds())
	}
	b.ReportMetric(float64(first.Nanoseconds()), "ns/op")
}

func build(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "skilllint")
	command := exec.CommandContext(b.Context(), "go", "build", "-C", testenv.Module(), "-o", program, "./cmd/skilllint")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return program
}

// BenchmarkRivals needs gh and skill-check on PATH. Each contender runs with an
// empty home folder and without a network.
func BenchmarkRivals(b *testing.B) {
	project, names := flatten(b)
	offline := func(name, evidence string, args ...string) *contender {
		return &contender{name: name, dir: project, evidence: evidence, args: append([]string{"unshare", "--map-root-user", "--net"}, args...)}
	}
	gh := offline("gh", "license", "gh", "skill", "publish", "--dry-run", ".")
	gh.lingers = time.Second / 2
	fmt.Println(len(names), "skills")
	race(b, 21,
		offline("skilllint", "Checked 1,364 skills", build(b), "."),
		gh,
		offline("skill-check", `"summary"`, "skill-check", "check", ".", "--no-security-scan", "--no-installs", "--format", "json"),
	)
}

// BenchmarkOneSkill lints a skill with bundled files, in a repository of many.
func BenchmarkOneSkill(b *testing.B) {
	project, _ := flatten(b)
	testenv.Git(b, project, "init")
	testenv.Git(b, project, "add", ".")
	program := build(b)
	race(b, 51,
		&contender{name: "a lone SKILL.md", dir: project, evidence: "Checked 1 skill", args: []string{program, "skills/frontend-design"}},
		&contender{name: "a skill with 90 KB of guides", dir: project, evidence: "Checked 1 skill", args: []string{program, "skills/mcp-builder"}},
	)
}
