package embeddings

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// standIn gives a text the vector with a 2 at its length, in reverse order.
type standIn struct {
	sync.Mutex
	size    int
	batches []int
	// failures answer the first requests.
	failures []http.HandlerFunc
	waits    []time.Duration
}

func (s *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.Lock()
	defer s.Unlock()
	var body struct{ Input []string }
	if json.NewDecoder(r.Body).Decode(&body) != nil || r.URL.Path != "/v1/embeddings" || r.Header.Get("Authorization") != "Bearer secret" {
		http.Error(w, "", http.StatusBadRequest)
		return
	}
	s.batches = append(s.batches, len(body.Input))
	if len(s.failures) > 0 {
		fail := s.failures[0]
		s.failures = s.failures[1:]
		fail(w, r)
		return
	}
	var items []string
	for i := len(body.Input) - 1; i >= 0; i-- {
		vector := make([]int, s.size)
		vector[len(body.Input[i])%s.size] = 2
		items = append(items, fmt.Sprintf(`{"index": %d, "embedding": %s}`, i, strings.ReplaceAll(fmt.Sprint(vector), " ", ",")))
	}
	fmt.Fprintf(w, `{"data": [%s]}`, strings.Join(items, ","))
}

func (s *standIn) client(t *testing.T) *Client {
	t.Helper()
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	c, err := New(server.URL, "small", func(string) string { return "secret" })
	if err != nil {
		t.Fatal(err)
	}
	c.CacheDir = t.TempDir()
	c.sleep = func(_ context.Context, wait time.Duration) error { s.waits = append(s.waits, wait); return nil }
	return c
}

func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if len(header) > 0 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestBatchesAndCache(t *testing.T) {
	server := &standIn{size: 3}
	c := server.client(t)
	embed := func(texts ...string) []Vector {
		t.Helper()
		vectors, err := c.Embed(t.Context(), texts)
		if err != nil {
			t.Fatal(err)
		}
		return vectors
	}
	texts := []string{"a", "bb", "a"}
	for i := range batchSize {
		texts = append(texts, fmt.Sprint(i))
	}
	first := embed(texts...)
	if diff := cmp.Diff([]Vector{{0, 1, 0}, {0, 0, 1}, {0, 1, 0}}, first[:3]); diff != "" || !cmp.Equal(first, embed(texts...)) {
		t.Error("wrong vectors, at first or from the cache", diff)
	}
	embed("a", "new")
	server.size = 4
	embed("a", "after the model changed")
	c.model = "large"
	embed("a")
	for n := range shardCount {
		if err := os.WriteFile(openCache(c.CacheDir, c.model).path(n), []byte("damaged"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	embed("a")
	if diff := cmp.Diff([]int{batchSize, 2, 1, 1, 2, 1, 1}, server.batches); diff != "" {
		t.Error(diff)
	}
}

func TestRetries(t *testing.T) {
	server := &standIn{size: 2, failures: []http.HandlerFunc{
		answer(429, "", "Retry-After", "7"), answer(503, "", "Retry-After-Ms", "20"),
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	}}
	if _, err := server.client(t).Embed(t.Context(), []string{"a"}); err != nil {
		t.Fatal(err)
	}
	if w := server.waits; len(w) != 3 || w[0] != 7*time.Second || w[1] != 20*time.Millisecond || w[2] < 3*firstBackoff {
		t.Errorf("waited %v", w)
	}
}

func TestFailures(t *testing.T) {
	busy := answer(500, `{"error": "busy"}`)
	for want, failures := range map[string][]http.HandlerFunc{
		`"busy" (tried 4 times)`: {busy, busy, busy, busy},
		"asks to wait 1h":        {answer(429, "", "Retry-After", "3600")},
		"HTTP 429":               {answer(429, `{"error": {"code": "insufficient_quota"}}`)},
		`"bad key [key]"`:        {answer(401, `{"error": {"message": "bad key secret"}}`)},
		"HTTP 307":               {answer(307, "", "Location", "/v1/embeddings")},
		"not a list":             {answer(200, "<html>")},
		"0 embeddings for 1":     {answer(200, `{"data": []}`)},
		"index 5":                {answer(200, `{"data": [{"index": 5, "embedding": [1]}]}`)},
		"timed out":              {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }},
	} {
		c := (&standIn{size: 2, failures: failures}).client(t)
		if want == "timed out" {
			c.http.Timeout = 50 * time.Millisecond
		}
		if _, err := c.Embed(t.Context(), []string{"a"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// New sends nothing, so these addresses are never reached.
func TestEndpointAndKey(t *testing.T) {
	for _, c := range []struct{ address, variable, want string }{
		{"http://localhost:11434/", "OPENAI_API_KEY", "/v1/embeddings k"},
		{"https://api.openai.com/v1", "OPENAI_API_KEY", "/v1/embeddings k"},
		{"https://models.example/x/embeddings", "OPENAI_API_KEY", "/x/embeddings "},
		{"https://models.example/api/", keyVariable, "/api/embeddings k"},
		{"http://models.example", keyVariable, "refused"},
		{"localhost:11434", "", "refused"},
	} {
		got := "refused"
		if client, err := New(c.address, "m", func(name string) string { return map[string]string{c.variable: "k"}[name] }); err == nil {
			got = client.endpoint.Path + " " + client.key
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.address, got, c.want)
		}
	}
}
