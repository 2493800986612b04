package session

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"
)

// Place is a line of a transcript.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Stats counts what was read.
type Stats struct {
	// TotalLines leaves out blank lines.
	TotalLines  int `json:"total_lines"`
	ToolUses    int `json:"tool_uses"`
	EditsFound  int `json:"edits_found"`
	ParseErrors int `json:"parse_errors"`
	// OtherRecords are neither the user's nor the assistant's.
	OtherRecords        int `json:"other_records"`
	RepeatedRecords     int `json:"repeated_records"`
	ToolErrors          int `json:"tool_errors"`
	Corrections         int `json:"corrections"`
	SubagentTranscripts int `json:"subagent_transcripts"`
}

type edit struct {
	Place
	path, cwd, timestamp string
	linesWritten         int
}

// command is a slash command, or a skill that the model called.
type command struct {
	Place
	name string
	// callID is set while the only use is a call that may yet fail.
	callID  string
	byModel bool
	failed  bool
}

// activity is what happened in a session. It stays small however long that is.
type activity struct {
	workDir  string
	maxEdits int
	// onError gets the start of each failed tool result, in lower case. It is not kept.
	onError func(snippet string, at Place)

	stats     Stats
	warnings  []string
	sessionID string
	edits     []edit
	commands  []*command
	byName    map[string]*command
	byCall    map[string]*command
	// These are the first of their kind; Line is 0 without one.
	subagent, planMode, correction Place

	afterToolCall bool
	seen          recent
}

const maxCommands = 10_000

func (a *activity) note(r record, at Place) {
	a.sessionID = cmp.Or(a.sessionID, r.sessionID)
	switch {
	case r.kind != "user" && r.kind != "assistant":
		a.stats.OtherRecords++
	case r.uuid != "" && !a.seen.add(r):
		a.stats.RepeatedRecords++
	case r.kind == "assistant":
		a.noteReply(r, at)
	default:
		a.noteUser(r, at)
	}
}

func (a *activity) noteReply(r record, at Place) {
	called := false
	for _, b := range r.blocks {
		if b.kind == "tool_use" {
			called = true
			a.noteCall(r, b, at)
		}
	}
	if !r.isSidechain && (called || r.text != "" || r.prompt != "") {
		a.afterToolCall = called
	}
}

func (a *activity) noteCall(r record, b block, at Place) {
	a.stats.ToolUses++
	switch b.tool {
	case "Edit", "Write", "MultiEdit", "NotebookEdit":
		if b.path != "" {
			a.stats.EditsFound++
			a.edits = newest(append(a.edits, edit{at, slashed(b.path), slashed(r.cwd), r.timestamp, b.linesWritten}), a.maxEdits)
		}
	case "Skill":
		a.noteCommand(command{Place: at, name: b.skill, callID: b.id, byModel: true})
	case "Agent", "Task":
		if !r.isSidechain {
			a.subagent = cmp.Or(a.subagent, at)
		}
	case "EnterPlanMode", "ExitPlanMode":
		if !r.isSidechain {
			a.planMode = cmp.Or(a.planMode, at)
		}
	}
}

func newest(edits []edit, limit int) []edit { return edits[max(0, len(edits)-limit):] }

// mergeEdits adds the edits of earlier files to those of the last one read.
func (a *activity) mergeEdits(earlier []edit) {
	if len(earlier) > 0 {
		a.edits = append(earlier, a.edits...)
		slices.SortStableFunc(a.edits, func(x, y edit) int { return strings.Compare(x.timestamp, y.timestamp) })
		a.edits = newest(a.edits, a.maxEdits)
	}
}

// slashed gives a path from any system "/" as its separator.
func slashed(file string) string {
	if hasDrive(file) || strings.HasPrefix(file, `\\`) {
		file = strings.ReplaceAll(file, `\`, "/")
	}
	if file == "" {
		return ""
	}
	return path.Clean(file)
}

func hasDrive(file string) bool {
	return len(file) > 2 && file[1] == ':' && (file[2] == '\\' || file[2] == '/')
}

func (a *activity) noteCommand(c command) {
	if a.byName == nil {
		a.byName, a.byCall = map[string]*command{}, map[string]*command{}
	}
	known := a.byName[c.name]
	switch {
	case !isCommandName(c.name) || known == nil && len(a.commands) >= maxCommands:
		return
	case known == nil:
		known = &c
		a.commands, a.byName[c.name] = append(a.commands, known), known
	case known.failed:
		*known = c
	default:
		delete(a.byCall, known.callID)
		return
	}
	if c.callID != "" {
		a.byCall[c.callID] = known
	}
}

// isCommandName keeps free text out of the report.
func isCommandName(name string) bool {
	return name != "" && len(name) < maxWordBytes && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(":.-_", r)
	})
}

// ran returns the commands in first-seen order, less the calls that failed.
func (a *activity) ran() []*command {
	return slices.DeleteFunc(slices.Clone(a.commands), func(c *command) bool { return c.failed })
}

func (a *activity) noteUser(r record, at Place) {
	for _, b := range r.blocks {
		if b.kind != "tool_result" {
			continue
		}
		a.stats.ToolErrors++
		a.onError(strings.ToLower(firstChars(b.text, snippetChars)), at)
		if call := a.byCall[b.id]; call != nil {
			call.failed = true
			delete(a.byCall, b.id)
		}
	}
	said := strings.TrimSpace(cmp.Or(r.prompt, r.text))
	if r.isMeta || said == "" || isMachineText(said) {
		return
	}
	names := commandNames(r.prompt)
	for _, name := range names {
		a.noteCommand(command{Place: at, name: name})
	}
	if !r.isSidechain {
		if a.afterToolCall && len(names) == 0 && isCorrection(said) {
			a.stats.Corrections++
			a.correction = cmp.Or(a.correction, at)
		}
		a.afterToolCall = false
	}
}
