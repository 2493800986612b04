// Package lsp is the language server: diagnostics, fixes, hover and completion.
package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/skilllint/skilllint/engine"
)

// Setup returns the options for linting a file. With an error, as for a broken
// config, the options must still be usable.
type Setup func(file string) (engine.Options, error)

// ErrNoShutdown means that the client left without asking for a shutdown.
var ErrNoShutdown = errors.New("the editor left without a shutdown request")

const codeNotInitialized = -32002

// server handles one message at a time, in order, so it needs no locks.
type server struct {
	setup   Setup
	version string
	conn    *jsonrpc2.Conn

	initialized, shutDown bool
	buffers               map[string]*buffer
	// complaint is the last error shown, so that it is not shown at each save.
	complaint string
}

// Serve answers one client until it exits or ctx ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string, setup Setup) error {
	s := &server{setup: setup, version: version, buffers: map[string]*buffer{}}
	stream := jsonrpc2.NewBufferedStream(pipe{in, out}, jsonrpc2.VSCodeObjectCodec{})
	conn := jsonrpc2.NewConn(ctx, stream, jsonrpc2.HandlerWithError(s.handle).SuppressErrClosed())
	select {
	case <-conn.DisconnectNotify():
	case <-ctx.Done():
		return ctx.Err()
	}
	if !s.shutDown {
		return ErrNoShutdown
	}
	return nil
}

type pipe struct {
	io.Reader
	io.Writer
}

func (pipe) Close() error { return nil }

// handle returns whatever the method's result is; jsonrpc2 encodes it.
func (s *server) handle(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	s.conn = conn
	switch {
	case request.Method == "exit":
		return nil, conn.Close()
	case request.Method == "initialize":
		s.initialized = true
		return s.capabilities(), nil
	case !s.initialized:
		return nil, &jsonrpc2.Error{Code: codeNotInitialized, Message: "the server is not initialized"}
	case s.shutDown:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the server is shut down"}
	case request.Method == "shutdown":
		s.shutDown = true
		return nil, nil
	}
	var p params
	if request.Params != nil {
		if err := json.Unmarshal(*request.Params, &p); err != nil {
			return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: err.Error()}
		}
	}
	if request.Notif {
		return nil, s.notified(ctx, request.Method, &p)
	}
	return s.answer(ctx, request.Method, &p)
}

func (s *server) capabilities() initializeResult {
	return initializeResult{
		ServerInfo: serverInfo{Name: "skilllint", Version: s.version},
		Capabilities: capabilities{
			PositionEncoding:   "utf-16",
			TextDocumentSync:   syncOptions{OpenClose: true, Change: syncFullText, Save: true},
			CodeActionProvider: codeActionOptions{CodeActionKinds: []string{kindQuickFix, kindFixAll}},
			HoverProvider:      true,
		},
	}
}

func (s *server) notified(ctx context.Context, method string, p *params) error {
	open := s.buffers[p.TextDocument.URI]
	switch {
	case method == "textDocument/didOpen":
		if open = newBuffer(p); open == nil {
			return nil
		}
		s.buffers[open.uri] = open
		return s.lintInFull(ctx, open)
	case method == "textDocument/didChange" && open != nil:
		open.change(p)
		return s.lintAlone(ctx, open)
	case method == "textDocument/didClose" && open != nil:
		delete(s.buffers, open.uri)
		return s.conn.Notify(ctx, "textDocument/publishDiagnostics", publishParams{URI: open.uri, Diagnostics: []diagnostic{}})
	case method == "textDocument/didSave", method == "workspace/didChangeWatchedFiles":
		return s.lintAll(ctx)
	default:
		return nil
	}
}

func (s *server) answer(ctx context.Context, method string, p *params) (any, error) {
	// A document that is not open, or not a file, has nothing to offer.
	open := s.buffers[p.TextDocument.URI]
	if open == nil {
		open = &buffer{file: emptyFile}
	}
	switch method {
	case "textDocument/codeAction":
		return s.codeActions(ctx, open, p)
	case "textDocument/hover":
		return open.hover(p.Position), nil
	case "textDocument/completion":
		return open.complete(p.Position), nil
	default:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: fmt.Sprintf("the method %q is not supported", method)}
	}
}
