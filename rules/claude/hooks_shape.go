package claude

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	const hooks = "hooks:\n  PreToolUse:\n    - matcher: Bash\n"
	rules.Register(&rules.Rule{
		ID:       "hooks-shape",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "`hooks` does not have the shape that Claude Code reads.",
		Why: "`hooks` maps each event to a list of groups. A group has an optional `matcher` and a list `hooks` of handlers, each with a " +
			"`type` and the keys of that type. A hook of any other shape never runs, and nothing says so.",
		Help:   "nest it as event, then a list of {matcher, hooks}, then a list of {type, command}",
		Source: "https://code.claude.com/docs/en/hooks",
		Bad:    example(hooks+"      command: ./check.sh\n", "Add the tax.\n"),
		Good:   example(hooks+"      hooks:\n        - type: command\n          command: ./check.sh\n", "Add the tax.\n"),
		Checks: checks(checkHooks),
	})
}

type hookChecker struct {
	*host.Hooks
	p    *rules.Pass
	file *source.File
}

func checkHooks(p *rules.Pass, s hostcheck.Subject) {
	c := hookChecker{Hooks: host.Get(host.ClaudeCode).Keys.Hooks, p: p, file: s.File}
	for _, event := range s.Get("hooks").Entries() {
		meant, near := suggest.Nearest(event.Key, c.Events)
		switch {
		case !near:
			// It may be an event of a later release.
			report(p, unlessGuessed(p, diag.Warning), "is not known to have it", diag.Diagnostic{
				Span: event.KeySpan, Message: "hooks names the event " + words.Quote(event.Key), Help: "use an event such as PreToolUse, PostToolUse or Stop",
			})
		case meant != event.Key:
			c.fault(event.KeySpan, "the event %s looks like a slip for %q", words.Quote(event.Key), meant)
		case event.Value.Kind != tree.List && event.Value.Kind != tree.Null:
			c.fault(event.KeySpan, "%s is %s, not a list of groups", event.Key, event.Value.Kind)
		default:
			for _, group := range event.Value.Items {
				c.checkGroup(group)
			}
		}
	}
}

func (c hookChecker) fault(span source.Span, format string, args ...any) {
	span.End = min(span.End, max(span.Start, c.file.LineAt(span.Start).End))
	report(c.p, diag.Warning, "does not run the hook", diag.Diagnostic{Span: span, Message: fmt.Sprintf(format, args...)})
}

func (c hookChecker) checkGroup(group *tree.Node) {
	handlers, found := group.Field("hooks")
	matcher := group.Get("matcher")
	switch {
	case !group.Is(tree.Map):
		c.fault(group.Span, "the group is %s, not a map with matcher and hooks", group.Kind)
	case !found:
		c.fault(group.Span, "the group has no list named hooks to hold its handlers")
	case !handlers.Value.Is(tree.List):
		c.fault(handlers.KeySpan, "the group's hooks is %s, not a list of handlers", handlers.Value.Kind)
	case matcher != nil && matcher.Kind != tree.String && matcher.Kind != tree.Null:
		c.fault(matcher.Span, "the matcher is %s, not a string such as \"Edit|Write\"", matcher.Kind)
	default:
		for _, handler := range handlers.Value.Items {
			c.checkHandler(handler)
		}
	}
}

func (c hookChecker) checkHandler(handler *tree.Node) {
	kind := handler.Get("type")
	at := slices.IndexFunc(c.Handlers, func(known host.Handler) bool { return known.Type == kind.Scalar() })
	switch {
	case !handler.Is(tree.Map):
		c.fault(handler.Span, "the handler is %s, not a map with a type", handler.Kind)
	case kind == nil:
		c.fault(handler.Span, "the handler has no type")
	case at < 0:
		types := make([]string, len(c.Handlers))
		for i, known := range c.Handlers {
			types[i] = known.Type
		}
		c.fault(kind.Span, "the handler's type is %s, not %s", words.Quote(kind.Scalar()), words.Or(types))
	default:
		for _, key := range c.Handlers[at].Required {
			if value := handler.Get(key); !value.Is(tree.String) || value.Text == "" {
				c.fault(handler.Span, "the %s handler has no string named %s", kind.Text, key)
			}
		}
		if timeout := handler.Get("timeout"); timeout != nil && timeout.Kind != tree.Number {
			c.fault(timeout.Span, "the timeout is %s, not a number of seconds", timeout.Kind)
		}
	}
}
