package term

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/skilllint/skilllint/internal/words"
)

// Progress keeps one line of a terminal up to date during a long job. It stays
// silent elsewhere, and for jobs that end at once. It is safe for concurrent use.
type Progress struct {
	mutex sync.Mutex
	out   io.Writer
	label string
	due   time.Time
	shown bool
}

// NewProgress returns a line such as "checking 120 of 5,000" on w.
func NewProgress(w io.Writer, label string) *Progress {
	if !IsTerminal(w) {
		return &Progress{}
	}
	return &Progress{out: w, label: label, due: time.Now().Add(400 * time.Millisecond)}
}

// Update shows how far the job is.
func (p *Progress) Update(done, total int) {
	if p.out == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if now := time.Now(); now.After(p.due) {
		p.due, p.shown = now.Add(100*time.Millisecond), true
		fmt.Fprintf(p.out, "\r%s %s of %s\x1b[K", p.label, words.Number(done), words.Number(total))
	}
}

// Clear removes the line.
func (p *Progress) Clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown {
		p.shown = false
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
