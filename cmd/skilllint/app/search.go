package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/embeddings"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/search"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

func init() {
	const defaultLimit = 10
	register(command{
		name: "search", group: groupInstalled, summary: "find skills by words or by a whole request, or run their trigger tests", args: "QUERY [PATH...]",
		about: "Searches the installed skills, or those under the paths. It is lexical and offline unless --embeddings is given.\n" +
			"With --evals every argument is a path.\n" +
			"Exit status: 0 found, 1 nothing matches or (with --evals) the wrong skill ranks first, 2 could not run.",
		examples: []string{`skilllint search "merge pdf"`, `skilllint search "help me plan the launch" skills`, "skilllint search --evals skills"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return inventoryFlags(
				intFlag("limit", defaultLimit, "show at most `N` results"),
				listFlag("tag", "only skills with this `TAG` or category"),
				boolFlag("eligible", "only skills that are ready to use"),
				stringFlag("synonyms", "read groups of equivalent terms from a JSON `FILE`"),
				boolFlag("evals", "run the trigger tests that the skills ship, instead of a query"),
				stringFlag("embeddings", "also rank by meaning, sending the texts to this OpenAI-compatible `URL`"),
				stringFlag("model", "the embedding model's `NAME`"))
		},
		run: runSearch,
	})
}

func runSearch(ctx context.Context, c *call) error {
	request, err := c.searchRequest()
	if err != nil {
		return err
	}
	if c.flags.Bool("evals") {
		return c.runEvals(ctx, request)
	}
	if len(c.args) == 0 || !search.HasWords(c.args[0]) {
		return c.takes("a query with words in it")
	}
	skills, err := c.searchedSkills(ctx, c.paths()[1:])
	if missing, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrNotExist) && slices.Contains(c.paths(), missing.Path) {
		return fmt.Errorf("%s: %w; a query of several words goes in quotes", missing.Path, missing.Err)
	} else if err != nil {
		return err
	}
	searcher, err := request.searcher(ctx, c, skills, c.args[:1])
	if err != nil {
		return err
	}
	hits := searcher.Rank(0)
	results := make([]search.Result, min(len(hits), c.flags.Int("limit")))
	for i := range results {
		found := skills[hits[i].Skill].Main()
		results[i] = searcher.Result(0, hits[i])
		results[i].Path, results[i].Source, results[i].Status = found.Path, found.Site.Source, string(found.Status)
	}
	if len(results) == 0 {
		c.note("nothing matches among %s", words.Count(len(skills), "skill"))
	}
	return cmp.Or(c.printResults(results), exitIf(len(results) == 0))
}

// searchRequest is how to rank, from the flags.
type searchRequest struct {
	synonyms search.Synonyms
	// client is nil unless the user named an endpoint.
	client *embeddings.Client
}

func (c *call) searchRequest() (r searchRequest, err error) {
	address, model := c.flags.String("embeddings"), c.flags.String("model")
	if err := c.atLeast(1, "limit"); err != nil {
		return r, err
	}
	if (address == "") != (model == "") {
		return r, errors.New("--embeddings URL and --model NAME go together")
	}
	if address != "" {
		if r.client, err = embeddings.New(address, model, os.Getenv); err != nil {
			return r, err
		}
		r.client.CacheDir, r.client.Notice = c.embeddingsCache(), func(message string) { c.note("%s", message) }
	}
	if file := c.path("synonyms"); file != "" {
		err = jsonx.ReadFile(source.Disk{}, file, &r.synonyms)
	}
	return r, err
}

func (c *call) embeddingsCache() string {
	dir, err := os.UserCacheDir()
	if c.path("home") != "" && os.Getenv("XDG_CACHE_HOME") == "" {
		dir, err = filepath.Join(c.home, ".cache"), nil
	}
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "skilllint", "embeddings")
}

func (r searchRequest) searcher(ctx context.Context, c *call, skills []*installed.Skill, queries []string) (*search.Searcher, error) {
	searcher, err := search.New(ctx, installed.Parsed(skills), queries, r.synonyms)
	if err == nil && r.client != nil && len(skills) > 0 {
		if err := searcher.AddMeaning(ctx, r.client); err != nil && ctx.Err() == nil {
			c.note("warning: no embeddings from %v; falling back to lexical search", err)
		}
	}
	return searcher, ctx.Err()
}

func (c *call) searchedSkills(ctx context.Context, paths []string) ([]*installed.Skill, error) {
	query, err := c.inventoryQuery(paths)
	if err != nil {
		return nil, err
	}
	inv, err := c.loadInventory(ctx, query)
	if err != nil {
		return nil, err
	}
	tags, eligible := c.flags.StringSlice("tag"), c.flags.Bool("eligible")
	return slices.DeleteFunc(inv.Skills, func(s *installed.Skill) bool {
		return eligible && s.Main().Status != installed.Ready || !search.HasTags(s.Skill, tags)
	}), nil
}

func (c *call) printResults(results []search.Result) error {
	const pipedWidth = 200
	if c.json() {
		for i := range results {
			results[i].Path = c.rel(results[i].Path)
		}
		return term.WriteJSON(c.Out, results)
	}
	texts := make([]string, len(results))
	for i, result := range results {
		result.Path = c.display(result.Path)
		texts[i] = result.Text(c.style, cmp.Or(term.Columns(c.Out), pipedWidth), string(installed.Ready))
	}
	_, err := io.WriteString(c.Out, strings.Join(texts, "\n"))
	return err
}
