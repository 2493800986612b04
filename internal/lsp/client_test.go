package lsp

import (
	"context"
	"encoding/json"
	"net"
	"testing"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
)

// client is an editor with one open document.
type client struct {
	t         testing.TB
	conn      *jsonrpc2.Conn
	uri       string
	published chan []diagnostic
	ended     chan error
}

func connect(t testing.TB, dir, file string) *client {
	c := &client{t: t, uri: uriOf(dir + "/" + file), published: make(chan []diagnostic, 8), ended: make(chan error, 1)}
	near, far := net.Pipe()
	go func() {
		c.ended <- Serve(t.Context(), far, far, "1", func(file string) (engine.Options, error) {
			return engine.Options{Rules: rules.All(), Paths: []string{file}, WorkDir: dir, Config: &config.Config{}}, nil
		})
	}()
	c.conn = jsonrpc2.NewConn(t.Context(), jsonrpc2.NewBufferedStream(near, jsonrpc2.VSCodeObjectCodec{}), c)
	return c
}

func (c *client) Handle(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) {
	var published publishParams
	if json.Unmarshal(*request.Params, &published) == nil {
		c.published <- published.Diagnostics
	}
}

func (c *client) params() *params {
	p := &params{}
	p.TextDocument.URI = c.uri
	return p
}

func (c *client) open(text string) []diagnostic {
	testenv.Must(c.t, c.conn.Call(c.t.Context(), "initialize", struct{}{}, nil))
	p := c.params()
	p.TextDocument.Text = text
	return c.notify("textDocument/didOpen", p)
}

func (c *client) change(text string) []diagnostic {
	p := c.params()
	p.ContentChanges = []contentChange{{Text: text}}
	return c.notify("textDocument/didChange", p)
}

func (c *client) notify(method string, p *params) []diagnostic {
	testenv.Must(c.t, c.conn.Notify(c.t.Context(), method, p))
	return <-c.published
}

func ask[Result any](c *client, method string, at position) (result Result) {
	p := c.params()
	p.Position, p.Range = at, textRange{at, at}
	testenv.Must(c.t, c.conn.Call(c.t.Context(), method, p, &result))
	return result
}
