package session

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/skilllint/skilllint/loader/source"
)

const extension = ".jsonl"

// open returns the file as UTF-8 without a byte order mark.
func open(file string) (io.Reader, io.Closer, error) {
	if info, err := os.Stat(file); err != nil {
		return nil, nil, err
	} else if !info.Mode().IsRegular() {
		return nil, nil, source.ErrNotRegular
	}
	opened, err := os.Open(file)
	if err != nil {
		return nil, nil, err
	}
	in := bufio.NewReaderSize(opened, 64<<10)
	start, _ := in.Peek(4) // A failure comes back at the next read.
	switch source.New(file, start).Encoding {
	case source.UTF8BOM:
		_, err = in.Discard(len("\ufeff"))
	case source.UTF16LE, source.UTF16LENoBOM:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in), opened, nil
	case source.UTF16BE, source.UTF16BENoBOM:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in), opened, nil
	}
	return in, opened, err
}

// readSession reads a transcript, and then those of its subagents.
func (a *activity) readSession(ctx context.Context, file string) error {
	if err := a.readFile(ctx, file); err != nil {
		return fmt.Errorf("%s: %w", source.Rel(a.workDir, file), source.Cause(err))
	}
	folder := strings.TrimSuffix(file, extension) + "/subagents"
	entries, _ := source.Disk{}.ReadDir(folder) // Most sessions have none.
	for _, entry := range entries {
		if path.Ext(entry.Name()) != extension {
			continue
		}
		a.stats.SubagentTranscripts++
		if err := a.readFile(ctx, path.Join(folder, entry.Name())); err != nil {
			a.warnings = append(a.warnings, fmt.Sprintf("cannot read the subagent transcript %s: %v", entry.Name(), source.Cause(err)))
		}
	}
	return ctx.Err()
}

func (a *activity) readFile(ctx context.Context, file string) error {
	in, closer, err := open(file)
	if err != nil {
		return err
	}
	defer closer.Close()
	return a.read(ctx, in, source.Rel(a.workDir, file))
}

func (a *activity) read(ctx context.Context, in io.Reader, name string) error {
	earlier := a.edits
	a.edits, a.afterToolCall = nil, false
	s := newScanner(in)
	for at := (Place{File: name, Line: 1}); s.more() && ctx.Err() == nil; at.Line++ {
		first := s.peek()
		if first == '\n' {
			s.nextLine()
			continue
		}
		a.stats.TotalLines++
		if r := s.record(); !s.nextLine() || first != '{' {
			a.stats.ParseErrors++
		} else {
			a.note(r, at)
		}
	}
	a.mergeEdits(earlier)
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return errors.Join(s.err, ctx.Err())
}
