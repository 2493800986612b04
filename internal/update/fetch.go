package update

import (
	"cmp"
	"context"
	"errors"
	"path"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/loader/source"
)

// upstream is a version as it was fetched.
type upstream struct {
	sources.Version
	commit, redirectedTo string
}

// fetcher fetches each repository or archive once, however many skills it holds.
type fetcher struct {
	timeout time.Duration

	mutex     sync.Mutex
	checkouts map[sources.Origin]func() (*sources.Checkout, error)
}

func (u *Updater) newFetcher() *fetcher {
	return &fetcher{timeout: cmp.Or(u.timeout, downloadTimeout), checkouts: map[sources.Origin]func() (*sources.Checkout, error){}}
}

func (f *fetcher) close() {
	for _, open := range f.checkouts {
		if checkout, err := open(); err == nil {
			checkout.Close()
		}
	}
}

// fetch returns the upstream of the SKILL.md at file.
func (f *fetcher) fetch(ctx context.Context, entry listing, file string) (upstream, error) {
	if !entry.Channel.IsWholeFolder() {
		reply, err := sources.Download{URL: entry.URL, MaxBytes: source.MaxDocumentBytes, Timeout: f.timeout}.Get(ctx)
		if err == nil && !utf8.Valid(reply.Body) {
			err = errors.New("the reply is not valid UTF-8")
		}
		return upstream{Version: sources.FileVersion(file, reply.Body), redirectedTo: reply.RedirectedTo}, err
	}
	origin := entry.file.Origin(entry.Entry)
	checkout, err := f.open(ctx, origin)
	if err != nil {
		return upstream{}, err
	}
	version, err := checkout.Read(origin.Subfolder, path.Dir(file))
	return upstream{Version: version, commit: checkout.Commit}, err
}

func (f *fetcher) open(ctx context.Context, origin sources.Origin) (*sources.Checkout, error) {
	origin.Subfolder = ""
	f.mutex.Lock()
	open := f.checkouts[origin]
	if open == nil {
		// Several checks run at once, so none may ask for a password.
		open = sync.OnceValues(func() (*sources.Checkout, error) { return origin.Open(ctx, false) })
		f.checkouts[origin] = open
	}
	f.mutex.Unlock()
	return open()
}
