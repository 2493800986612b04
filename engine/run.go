package engine

import (
	"context"
	"path"
	"slices"
	"sync/atomic"

	"github.com/skilllint/skilllint/internal/listings"
	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/internal/slab"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// run is one call of [Run]: discover, check each document, check the
// collection, then suppress and sort.
type run struct {
	Options
	plan   *plan
	scopes *scopes
	env    *rules.Env
	found  *loader.Found
	// listings is r.FS.
	listings *listings.FS

	suppressions suppressions
	// specimens holds the paths of the documents that are kept as material.
	specimens map[string]bool
}

// outcome is what remains of a document once its own checks have run.
type outcome struct {
	// kind is what rules read it as; for an unreadable file, not its entry's.
	kind     *loader.Kind
	document loader.Document
	scope    rules.Scope
	specimen bool
	findings []diag.Finding
}

// manyDocuments is where the rules over the collection need the memory that
// the listings take.
const manyDocuments = 20_000

var keptFindings slab.Of[diag.Finding]

func newRun(options Options) (*run, error) {
	options, err := options.withDefaults()
	if err != nil {
		return nil, err
	}
	r := &run{Options: options, listings: &listings.FS{FS: options.FS}, specimens: map[string]bool{}}
	r.FS = r.listings
	r.scopes = newScopes(&r.Options)
	r.env = &rules.Env{FS: r.FS, WorkDir: r.WorkDir, Paths: r.Paths, Home: r.Home, Now: r.Now}
	r.plan, err = newPlan(options)
	return r, err
}

func (r *run) lint(ctx context.Context) (*Result, error) {
	defer r.listings.Forget()
	jobs, err := r.discover(ctx)
	if err != nil {
		return nil, err
	}
	r.found.Entries = nil // the jobs have copies
	outcomes := make([]outcome, len(jobs))
	var done atomic.Int64
	err = pool.Each(ctx, r.Jobs, len(jobs), func(i int) {
		outcomes[i] = r.checkDocument(jobs[i])
		if entry := jobs[i].entry; len(jobs) > manyDocuments && entry.Kind != nil && entry.Kind.FolderFile != "" {
			r.listings.Drop(path.Dir(entry.Path))
		}
		if r.Progress != nil {
			r.Progress(int(done.Add(1)), len(jobs))
		}
	})
	if len(jobs) > manyDocuments {
		r.listings.Forget()
	}
	if err != nil {
		return nil, err
	}
	result := r.gather(jobs, outcomes)
	// The collection's checks need the memory that discovery holds.
	others, linked := newContextSet(jobs), r.linkedFiles(jobs)
	r.found = nil
	together, err := r.checkCollection(ctx, result)
	if err != nil {
		return nil, err
	}
	if r.NoSuppress {
		r.suppressions.files = nil
	}
	lists := make([][]diag.Finding, 0, len(outcomes)+len(together)+1)
	for _, out := range outcomes {
		lists = append(lists, r.suppress(out.findings))
	}
	for _, findings := range together {
		lists = append(lists, others.filter(r.suppress(findings)))
	}
	if all := slices.Concat(append(lists, others.filter(r.suppressionFindings()))...); all != nil {
		result.Findings = all
	}
	slices.SortFunc(result.Findings, diag.Compare)
	result.Findings = withoutRepeats(result.Findings, linked)
	return result, nil
}

func (r *run) checkDocument(job job) (out outcome) {
	defer r.recoverAs(&out.findings, "reading the file", job.entry.Path)
	if job.failure != nil {
		out.document = job.failure
	} else if out.document = r.found.Load(job.entry); out.document == nil {
		return out
	}
	out.kind = job.entry.Kind
	if _, failed := out.document.(*loader.Unreadable); failed {
		out.kind = rules.Unreadables.Kind
	}
	profile := r.Config.For(job.entry.Path)
	out.scope = r.scopes.of(job.entry.Path, job.entry.Aliases, profile)
	kind, known := r.plan.kind(out.kind)
	if !job.entry.Context {
		runner := r.newRunner(&rules.Context{Env: r.env, Scope: out.scope}, profile, out.document, &out.findings)
		out.specimen = known && kind.Specimen(runner.pass.Context, out.document)
		runner.specimen, runner.unread = out.specimen, kind.Unread
		for _, task := range r.plan.byKind[out.kind] {
			if r.plan.runsUnder(task.rule, profile) {
				runner.perform(task)
			}
		}
		out.findings = append(keptFindings.Take(len(out.findings))[:0], out.findings...)
	}
	if known {
		r.searchSuppressions(out.document, kind, job.entry)
		out.document = kind.Shrink(out.document)
	}
	return out
}

func (r *run) gather(jobs []job, outcomes []outcome) *Result {
	result := &Result{Findings: []diag.Finding{}, Rules: r.plan.active, Counts: map[string]int{}, Collection: &rules.Collection{}, Foreign: r.found.Foreign, Env: r.env}
	for i, out := range outcomes {
		if out.document == nil && out.findings == nil {
			continue
		}
		if out.document != nil {
			result.Collection.Add(out.kind, out.document, out.scope)
		}
		if out.specimen {
			r.specimens[out.document.Source().Path] = true
		}
		kind := jobs[i].entry.Kind
		if jobs[i].failure != nil {
			kind = jobs[i].failure.Kind
		}
		if kind != nil && !jobs[i].located && !jobs[i].entry.Context {
			result.Counts[kind.Name]++
			result.Targets = result.Targets.Union(out.scope.Targets)
		}
	}
	return result
}

func (r *run) checkCollection(ctx context.Context, result *Result) ([][]diag.Finding, error) {
	view := &rules.Context{Env: r.env, Scope: r.scopes.ofRun(), Collection: result.Collection}
	view.Targets = result.Targets
	findings := make([][]diag.Finding, len(r.plan.collection))
	err := pool.Each(ctx, r.Jobs, len(findings), func(i int) {
		r.newRunner(view, &r.Config.Profile, nil, &findings[i]).perform(r.plan.collection[i])
	})
	return findings, err
}
