// Package embeddings gets vectors for texts from an endpoint that speaks
// OpenAI's embeddings API, and caches them.
package embeddings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/loopback"
)

// keyVariable names the environment variable that holds the API key.
const keyVariable = "SKILLLINT_EMBEDDINGS_KEY"

// OpenAI takes 2,048 inputs and 300,000 tokens a request; local servers on a
// CPU need far smaller batches to answer in time.
const batchSize = 64

// Vector is an embedding, scaled to length 1.
type Vector []float32

// Similarity returns the cosine of two vectors of one size.
func (v Vector) Similarity(other Vector) float64 {
	sum := 0.0
	for i, x := range v {
		sum += float64(x) * float64(other[i])
	}
	return sum
}

// Client talks to one model at one endpoint.
type Client struct {
	// CacheDir is where vectors are kept; "" keeps none.
	CacheDir string
	// Notice is told of waits and of a cache that cannot be written.
	Notice func(message string)

	endpoint   *url.URL
	model, key string
	http       *http.Client
	sleep      func(context.Context, time.Duration) error
}

// New returns a client for address, which is a server, its API root such as
// "/v1", or the full endpoint.
func New(address, model string, getenv func(string) string) (*Client, error) {
	const timeout = 60 * time.Second
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https" {
		return nil, errors.New("the embeddings endpoint must be an http or https URL, such as http://localhost:11434/v1")
	}
	if endpoint.Path = strings.TrimSuffix(endpoint.Path, "/"); path.Base(endpoint.Path) != "embeddings" {
		endpoint.Path = cmp.Or(endpoint.Path, "/v1") + "/embeddings"
	}
	key, local := strings.TrimSpace(getenv(keyVariable)), loopback.Is(endpoint)
	if key == "" && (local || endpoint.Hostname() == "api.openai.com") {
		// OpenAI's key is not handed to other companies' servers.
		key = strings.TrimSpace(getenv("OPENAI_API_KEY"))
	}
	if key != "" && endpoint.Scheme == "http" && !local {
		return nil, fmt.Errorf("the API key would travel to %s unencrypted; use https or unset the key", endpoint.Host)
	}
	// A redirect would send the texts somewhere that the user did not name.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{
		Notice: func(string) {}, endpoint: endpoint, model: model, key: key,
		http: &http.Client{Timeout: timeout, CheckRedirect: stay}, sleep: sleep,
	}, nil
}

// Embed returns a vector for each text, all of one size. It sends only the
// texts that are not cached, and caches what it got even when it fails.
func (c *Client) Embed(ctx context.Context, texts []string) ([]Vector, error) {
	store := openCache(c.CacheDir, c.model)
	defer func() {
		if err := store.save(); err != nil {
			c.Notice("the embeddings were not cached: " + err.Error())
		}
	}()
	vectors, err := c.embed(ctx, texts, store, true)
	if err == nil && !oneSize(vectors) {
		// The model's name now stands for another model.
		vectors, err = c.embed(ctx, texts, store, false)
	}
	if err == nil && !oneSize(vectors) {
		err = errors.New("its vectors differ in size")
	}
	if err != nil {
		return nil, fmt.Errorf("%s%s: %w", c.endpoint.Host, c.endpoint.Path, err)
	}
	return vectors, nil
}

func (c *Client) embed(ctx context.Context, texts []string, store *cache, trustCache bool) ([]Vector, error) {
	var missing []string
	queued := map[string]bool{}
	for _, text := range texts {
		if !queued[text] && (!trustCache || store.get(text) == nil) {
			queued[text], missing = true, append(missing, text)
		}
	}
	for batch := range slices.Chunk(missing, batchSize) {
		vectors, err := c.requestWithRetries(ctx, batch)
		if err != nil {
			return nil, err
		}
		for i, text := range batch {
			store.put(text, vectors[i])
		}
	}
	vectors := make([]Vector, len(texts))
	for i, text := range texts {
		vectors[i] = store.get(text)
	}
	return vectors, nil
}

func oneSize(vectors []Vector) bool {
	return !slices.ContainsFunc(vectors, func(v Vector) bool { return len(v) != len(vectors[0]) })
}

// normalised leaves a zero vector as it is: near to nothing.
func normalised(v Vector) Vector {
	if length := math.Sqrt(v.Similarity(v)); length > 0 {
		for i, x := range v {
			v[i] = float32(float64(x) / length)
		}
	}
	return v
}
