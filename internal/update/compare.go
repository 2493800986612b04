package update

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/change"
	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/vet"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// checkFiles checks a channel whose files we fetch and write ourselves.
func (u *Updater) checkFiles(ctx context.Context, r *Result, fetcher *fetcher) {
	err := r.entry.file.Origin(r.entry.Entry).Check()
	if !r.Channel.IsWholeFolder() {
		err = sources.CheckWebURL(r.entry.URL)
	}
	if err != nil {
		r.fail(ConfigError, err)
		return
	}
	if status, err := u.readLocals(r); err != nil {
		r.fail(status, err)
		return
	}
	r.describeLocal(r.locals[0])
	if r.upstream, err = fetcher.fetch(ctx, r.entry, r.Path); err != nil {
		r.fail(FetchError, err)
		return
	}
	r.UpstreamHash, r.UpstreamLines, r.RedirectedTo = r.upstream.Hash(), r.upstream.File.LineCount(), r.upstream.redirectedTo
	if block := triggerOf(r.upstream.Version); block != "" && !slices.Equal(strings.Fields(block), strings.Fields(triggerOf(r.locals[0]))) {
		r.Notes = append(r.Notes, "the source has another trigger block; that alone is no update, and a local block is always kept")
	}
	r.judge()
	if !r.pending {
		r.baseline = sources.NewBaseline(r.upstream.Version, r.locals[0], r.upstream.commit, "recorded by update", u.Now)
		r.locals, r.upstream = nil, upstream{}
	} else if err := u.review(ctx, r); err != nil {
		r.fail(FetchError, fmt.Errorf("cannot lint the update: %w", err))
	}
}

func (r *Result) describeLocal(local sources.Version) {
	r.LocalHash, r.LocalLines, r.LocalOverrides = local.Hash(), local.File.LineCount(), []string{}
	if local.Trigger != nil && local.Trigger.Closed {
		r.LocalOverrides = append(r.LocalOverrides, "trigger_conditions")
	}
	if local.IsHooked() {
		r.LocalOverrides = append(r.LocalOverrides, "description")
	}
}

// judge sets the status from the three hashes: local, upstream and baseline.
func (r *Result) judge() {
	baseline, now := r.entry.Baseline, sources.Baseline{Upstream: r.UpstreamHash, Hooked: r.upstream.Hooked().Hash()}
	behind := slices.DeleteFunc(slices.Clone(r.locals), now.Matches)
	r.edited = slices.ContainsFunc(behind, func(local sources.Version) bool { return !r.isPristine(local) })
	r.inStep = len(behind) == 0
	r.pending = !r.inStep && r.UpstreamHash != baseline.Upstream
	unconfirmed := baseline.Upstream != "" && baseline.Local != "" && slices.ContainsFunc(behind, func(local sources.Version) bool {
		return !r.isPristine(local) && local.Hash() != baseline.Local
	})
	switch {
	case unconfirmed && r.pending:
		r.Status, r.Reason = BaselineUnconfirmed, "both the skill and its source changed since the baseline"
	case unconfirmed:
		r.Status, r.Reason = BaselineUnconfirmed, "the skill was edited since the baseline; its source has not changed"
	case r.pending:
		r.Status = Available
	default:
		r.Status = UpToDate
	}
}

// isPristine reports whether an update would lose nothing of local.
func (r *Result) isPristine(local sources.Version) bool {
	if r.entry.Baseline.Matches(local) {
		return true
	}
	// A baseline that another program wrote has no hash for "(hook)".
	description := r.upstream.Get("description")
	return local.IsHooked() && description != nil &&
		local.WithDescription(r.upstream.File.Slice(description.Span)).Hash() == r.entry.Baseline.Upstream
}

// merged returns the upstream with the line endings, the trigger block and the
// "(hook)" description of local.
func (u *Updater) merged(local, fetched sources.Version) sources.Version {
	merged := sources.FileVersion(local.File.Path, fetched.Raw)
	merged.Content = fetched.Content
	if merged.Frontmatter.State != frontmatter.Present {
		return merged
	}
	newline := local.File.Newline()
	if merged.File.Newline() != newline {
		merged = merged.WithText(strings.NewReplacer("\r\n", newline, "\n", newline).Replace(merged.File.Text))
	}
	if block := triggerOf(local); block != "" && block != triggerOf(merged) {
		merged = merged.WithText(merged.WithoutTrigger())
		text, end := merged.File.Text, merged.Frontmatter.Close.End
		merged = merged.WithText(text[:end] + newline + newline + block + text[end:])
	}
	if local.IsHooked() && !u.DropHooks {
		merged = merged.Hooked()
	}
	return merged
}

func triggerOf(version sources.Version) string {
	if version.Trigger == nil || !version.Trigger.Closed {
		return ""
	}
	return version.File.Slice(version.Trigger.Span)
}

// review works out what applying would change, and whether it is refused.
func (u *Updater) review(ctx context.Context, r *Result) error {
	local := r.locals[0]
	merged := u.merged(local, r.upstream.Version)
	difference := change.Compare(local.Skill, merged.Skill, host.Targets{})
	r.Class, r.Reasons, r.ChangedLines, r.ToolsAdded = difference.Class, difference.Reasons, difference.Lines, difference.Tools.Added
	if merged.Content != nil {
		changes := folder.Compare(local.Content, merged.Content)
		r.Files = &changes
	}
	linter := vet.Linter{Rules: u.Rules, Now: u.Now}
	before, err := linter.Lint(ctx, local)
	if err != nil {
		return err
	}
	after, err := linter.Lint(ctx, merged)
	if err != nil {
		return err
	}
	r.NewErrors = after.AddedErrors(before)
	if err := u.refusal(r, local, merged); err != nil {
		r.block(err.Error())
	}
	return nil
}

func (u *Updater) refusal(r *Result, local, merged sources.Version) error {
	const override = "; --force-overwrite applies it and keeps a backup"
	switch {
	case r.upstream.Frontmatter.State != frontmatter.Present:
		return errors.New("the download has no frontmatter")
	case triggerOf(local) != "" && triggerOf(merged) != triggerOf(local):
		return errors.New("the trigger block cannot be put back into the new text")
	case local.IsHooked() && !u.DropHooks && !merged.IsHooked():
		return errors.New(`the new frontmatter cannot take the "(hook)" description; --no-listing-audit applies it without`)
	case r.edited && !u.Force && r.entry.Baseline.Upstream == "":
		return errors.New("there is no baseline to tell local edits from the update" + override)
	case r.edited && !u.Force:
		return errors.New("local edits would be lost" + override)
	}
	if merged.Content != nil || u.AllowMissingRefs {
		return nil
	}
	if missing := missingFiles(local.Skill, merged.Skill); len(missing) > 0 {
		return fmt.Errorf("the new text refers to %s, not installed; --allow-missing-refs applies it anyway", words.Some(missing, 10))
	}
	return nil
}

// missingFiles returns the files of the skill that the new text needs in vain.
// A name outside a link may be an example, and counts only when it is new.
func missingFiles(before, after *skill.Skill) []string {
	page := fileref.Walk(after, nil).Pages[0]
	named := map[string]bool{}
	for ref := range fileref.Names(before.File, before.File.All()) {
		named[ref.Path] = true
	}
	var missing []string
	for _, use := range slices.Concat(page.Links, page.Names) {
		if use.Target.State != fileref.Missing || use.Base != fileref.Relative && use.Base != fileref.SkillDir {
			continue
		}
		first, _, inFolder := strings.Cut(path.Clean(use.Path), "/")
		bundled := use.Base == fileref.SkillDir || inFolder && fileref.IsUsualFolder(first)
		if use.Link && (bundled || fileref.HasFileExtension(use.Path)) || bundled && !named[use.Path] && fileref.HasFileExtension(use.Path) {
			missing = append(missing, use.Path)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}
