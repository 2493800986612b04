//go:build conformance && linux

package conformance

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/rules/host"
)

// Turn is one scripted reply of the stand-in model: a tool call, else text.
type Turn struct {
	Text string
	// Tool names the tool to call, and Input holds its arguments as JSON.
	Tool, Input string
}

// standIn answers the Messages API from a script, and records the requests.
type standIn struct {
	mutex    sync.Mutex
	script   []Turn
	requests []string
}

// Chat runs Claude Code with args against a stand-in model, which replies with
// the script and then "done". It returns the body of each request that the
// model got; the transcript is left in the home folder.
func (s *Sandbox) Chat(script []Turn, args ...string) []string {
	s.t.Helper()
	model := &standIn{script: script}
	server := httptest.NewServer(model)
	command := s.Command(host.ClaudeCode, args...)
	command.Env = append(command.Env, "ANTHROPIC_BASE_URL="+server.URL, "ANTHROPIC_API_KEY=placeholder")
	func() {
		defer server.Close()
		s.output(command)
	}()
	return model.requests
}

func (m *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil || r.URL.Path != "/v1/messages" {
		http.NotFound(w, r)
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	turn := Turn{Text: "done"}
	if len(m.requests) < len(m.script) {
		turn = m.script[len(m.requests)]
	}
	m.requests = append(m.requests, string(body))
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = io.WriteString(w, turn.events(len(m.requests)))
}

func (t Turn) events(number int) string {
	block, delta, stop := `{"type":"text","text":""}`, `{"type":"text_delta","text":`+jsonString(t.Text)+`}`, "end_turn"
	if t.Tool != "" {
		block = fmt.Sprintf(`{"type":"tool_use","id":"toolu_%d","name":%s,"input":{}}`, number, jsonString(t.Tool))
		delta, stop = `{"type":"input_json_delta","partial_json":`+jsonString(t.Input)+`}`, "tool_use"
	}
	var stream strings.Builder
	for _, event := range [][2]string{
		{"message_start", fmt.Sprintf(`,"message":{"id":"msg_%d","type":"message","role":"assistant","model":"stand-in",`+
			`"content":[],"usage":{"input_tokens":1,"output_tokens":1}}`, number)},
		{"content_block_start", `,"index":0,"content_block":` + block},
		{"content_block_delta", `,"index":0,"delta":` + delta},
		{"content_block_stop", `,"index":0`},
		{"message_delta", `,"delta":{"stop_reason":"` + stop + `"},"usage":{"output_tokens":1}`},
		{"message_stop", ""},
	} {
		fmt.Fprintf(&stream, "event: %s\ndata: {\"type\":%[1]q%s}\n\n", event[0], event[1])
	}
	return stream.String()
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// ClaudeListing returns the lines that list the skills to Claude Code's model.
// args are added to its command line.
func (s *Sandbox) ClaudeListing(args ...string) string {
	s.t.Helper()
	for _, request := range s.Chat(nil, append([]string{"-p", "hello"}, args...)...) {
		decoder := json.NewDecoder(strings.NewReader(request))
		for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
			text, _ := token.(string)
			if _, listing, found := strings.Cut(text, "available for use with the Skill tool:\n\n"); found {
				listing, _, _ = strings.Cut(listing, "\n</system-reminder>")
				listing, _, _ = strings.Cut(listing, "\n\n")
				return listing
			}
		}
	}
	s.t.Fatal("Claude Code sent no skill listing")
	return ""
}
