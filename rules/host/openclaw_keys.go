package host

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var (
	openClawBlocks  = []string{"openclaw", "clawdbot"}
	openClawSystems = []string{"darwin", "linux", "win32"}
)

var openClawKeys = Keys{
	Known: KeyList{
		{Name: "name", Coerced: true, Evidence: Observed, Doc: "The skill's name; the default is the folder's."},
		{Name: "description", Required: true, Coerced: true, Evidence: Observed, Doc: descriptionKey.Doc},
		{Name: "metadata", Type: MapValue, Coerced: true, Evidence: Observed, Doc: "Requirements and install hints, under openclaw; on one line it must be JSON."},
		userInvocableKey,
		disableModelKey,
		{Name: "command-dispatch", Aliases: []string{"command_dispatch"}, Values: []string{"tool"}, AnyCase: true, Needs: "command-tool", Evidence: Source, Doc: "With tool, the slash command calls a tool directly, without the model."},
		{Name: "command-tool", Aliases: []string{"command_tool"}, Needs: "command-dispatch", Evidence: Source, Doc: "The tool that the slash command calls."},
		{Name: "command-arg-mode", Aliases: []string{"command_arg_mode"}, Values: []string{"raw"}, Evidence: Source, Doc: "How the arguments reach that tool."},
		{Name: "homepage", Evidence: Source, Doc: "The address to show as the skill's website."},
		{Name: "emoji", Evidence: Source, Doc: "The emoji to show beside the skill."},
	},
	Blocks: openClawBlocks,
	object: objectForOpenClaw,
}

// OpenClawBlock is metadata.openclaw as OpenClaw reads it.
type OpenClawBlock struct {
	Emoji, Homepage, SkillKey, PrimaryEnv string
	// Always skips the requirements, but not OS.
	Always bool
	// All of Bins, Env and Config are needed, and one each of OS and AnyBins.
	OS, Bins, AnyBins, Env, Config []string
	Install                        []OpenClawInstaller

	// Ignored are the blocks and fields that were written and are not read.
	Ignored []Loss
	// BadSystems are the values of OS that no system matches.
	BadSystems []Loss
	// BadInstallers are the install entries that are dropped.
	BadInstallers []Loss
}

// OpenClawMetadata returns what OpenClaw really reads of a skill's metadata.
func OpenClawMetadata(s *skill.Skill) OpenClawBlock {
	root := s.Frontmatter.Root
	if root == nil {
		root = openClawReader.read(s).Keys
	}
	var block OpenClawBlock
	block.read(block.find(s, root))
	if block.Emoji == "" {
		block.Emoji = root.Get("emoji").Scalar()
	}
	if block.Homepage == "" {
		block.Homepage = root.Get("homepage").Scalar()
	}
	return block
}

// find returns the map that OpenClaw takes for the block, and notes those that
// it passes over.
func (b *OpenClawBlock) find(s *skill.Skill, root *tree.Node) *tree.Node {
	if !strings.Contains(s.File.Slice(s.Frontmatter.Content), "law") {
		return nil
	}
	written, _ := root.Field("metadata")
	metadata, fault := openClawView(s, written.Value)
	if fault != "" {
		b.ignore(written.Value.Span, "", "%s", fault)
		return nil
	}
	for _, name := range openClawBlocks {
		if block := metadata.Get(name); block.Is(tree.Map) {
			return block
		}
	}
	for _, field := range metadata.Entries() {
		_, near := suggest.Nearest(field.Key, openClawBlocks)
		switch {
		case slices.Contains(openClawBlocks, field.Key) && field.Value.Kind != tree.Null:
			b.ignore(field.KeySpan, "", "metadata.%s is %s, not a map", field.Key, field.Value.Kind)
		case (near || field.Key == "clawdis") && field.Value.Kind == tree.Map:
			b.ignore(field.KeySpan, openClawBlocks[0], "the block is named %s, not %q", words.Quote(field.Key), openClawBlocks[0])
			b.excuseLast(onlyDecorates(field.Value))
		}
	}
	for _, field := range root.Entries() {
		if slices.Contains(openClawBlocks, field.Key) && field.Value.Kind == tree.Map {
			b.ignore(field.KeySpan, "", "%s is at the top level, not under metadata", field.Key)
			b.excuseLast(onlyDecorates(field.Value))
		}
	}
	return nil
}

// openClawView returns the metadata as OpenClaw sees it. It reads a string as
// JSON5, and so too the first line of a map that has a colon on that line.
func openClawView(s *skill.Skill, written *tree.Node) (metadata *tree.Node, fault string) {
	text := written.Scalar()
	if written.Is(tree.Map) {
		if text = restOfLine(s, "metadata:"); !strings.Contains(text, ":") {
			return written, ""
		}
	}
	isMeant := func(name string) bool {
		return written.Get(name) != nil || strings.Contains(text, name) && strings.Contains(text, "{")
	}
	json, problem := jsonx.FromJSON5(text)
	switch {
	case problem != nil && slices.ContainsFunc(openClawBlocks, isMeant):
		return nil, "what follows \"metadata:\" is read as JSON5, and is not valid as such"
	case problem != nil:
		return nil, ""
	case slices.ContainsFunc(openClawBlocks, func(name string) bool { return written.Get(name) != nil }):
		return written, ""
	}
	metadata, _ = jsonx.Parse(json)
	pin(metadata, written.Span)
	return metadata, ""
}

func restOfLine(s *skill.Skill, prefix string) string {
	for _, line := range s.File.Lines(s.Frontmatter.Content) {
		if rest, ok := strings.CutPrefix(line, prefix); ok {
			return rest
		}
	}
	return ""
}

// pin places every part of a value that was parsed out of a string at span.
func pin(node *tree.Node, span source.Span) {
	if node == nil {
		return
	}
	node.Span = span
	for _, item := range node.Items {
		pin(item, span)
	}
	for i := range node.Fields {
		node.Fields[i].KeySpan = span
		pin(node.Fields[i].Value, span)
	}
}

func (b *OpenClawBlock) ignore(span source.Span, repair, format string, args ...any) {
	b.Ignored = append(b.Ignored, Loss{Span: span, Reason: fmt.Sprintf(format, args...), Repair: repair})
}

func (b *OpenClawBlock) excuseLast(harmless bool) { b.Ignored[len(b.Ignored)-1].Harmless = harmless }

func onlyDecorates(block *tree.Node) bool {
	return !slices.ContainsFunc(block.Fields, func(field tree.Field) bool { return field.Key != "emoji" && field.Key != "homepage" })
}

func namesEverySystem(value *tree.Node) bool {
	named := looseList(value)
	return !slices.ContainsFunc(openClawSystems, func(system string) bool {
		return !slices.ContainsFunc(named, func(name string) bool { return nodePlatform(name) == system })
	})
}

func (b *OpenClawBlock) read(block *tree.Node) {
	for _, field := range block.Entries() {
		switch field.Key {
		case "emoji":
			b.Emoji = b.typed(field, tree.String).Scalar()
		case "homepage":
			b.Homepage = b.typed(field, tree.String).Scalar()
		case "skillKey":
			b.SkillKey = b.typed(field, tree.String).Scalar()
		case "primaryEnv":
			b.PrimaryEnv = b.typed(field, tree.String).Scalar()
		case "always":
			b.Always = b.typed(field, tree.Bool).IsTrue()
		case "os":
			b.OS = b.list(field)
			b.checkSystems(field.Value)
		case "requires":
			b.readRequires(b.typed(field, tree.Map))
		case "install":
			b.readInstallers(b.typed(field, tree.List))
		case "bins", "anyBins":
			b.ignore(field.KeySpan, "", "%s is not under \"requires\"", field.Key)
		default:
			b.checkSpelling(field, "emoji", "homepage", "skillKey", "primaryEnv", "always", "os", "requires", "install")
		}
	}
}

func (b *OpenClawBlock) readRequires(requires *tree.Node) {
	for _, field := range requires.Entries() {
		switch field.Key {
		case "bins":
			b.Bins = b.list(field)
		case "anyBins":
			b.AnyBins = b.list(field)
		case "env":
			b.Env = b.list(field)
		case "config":
			b.Config = b.list(field)
		case "os":
			b.ignore(field.KeySpan, "", "os is under \"requires\", not beside it")
			b.excuseLast(namesEverySystem(field.Value))
		default:
			b.checkSpelling(field, "bins", "anyBins", "env", "config")
		}
	}
}

func (b *OpenClawBlock) checkSpelling(field tree.Field, known ...string) {
	if meant, ok := suggest.Nearest(field.Key, known); ok {
		b.ignore(field.KeySpan, meant, "%s is not spelt %q", words.Quote(field.Key), meant)
	}
}

// typed returns the field's value if it is of the given kind, else nil.
func (b *OpenClawBlock) typed(field tree.Field, kind tree.Kind) *tree.Node {
	if field.Value.Kind == kind {
		return field.Value
	}
	if value := field.Value; value.Kind != tree.Null && (value.Kind < tree.List || len(value.Items)+len(value.Fields) > 0) {
		b.ignore(field.KeySpan, "", "%s is %s, not %s", field.Key, value.Kind, kind)
	}
	return nil
}

func (b *OpenClawBlock) list(field tree.Field) []string {
	if field.Value.Kind != tree.String {
		b.typed(field, tree.List)
	}
	return looseList(field.Value)
}

// looseList reads a list, or a string with commas. JavaScript turns an entry
// that is a map into a text that nothing matches.
func looseList(value *tree.Node) []string {
	var entries []string
	if value.Is(tree.String) {
		entries = strings.Split(value.Text, ",")
	}
	for _, item := range value.Elements() {
		if item.Kind == tree.Map {
			entries = append(entries, "[object Object]")
		}
		entries = append(entries, item.Scalar())
	}
	for i := range entries {
		entries[i] = strings.TrimSpace(entries[i])
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}

func (b *OpenClawBlock) checkSystems(value *tree.Node) {
	for _, node := range append([]*tree.Node{value}, value.Items...) {
		if node.Kind != tree.String {
			continue
		}
		for _, system := range looseList(node) {
			meant := nodePlatform(system)
			if meant == system {
				continue
			}
			loss := Loss{Span: node.Span, Reason: fmt.Sprintf("the system %s is not %s", words.Quote(system), words.Or(openClawSystems))}
			if node.Text == system {
				loss.Repair = meant
			}
			b.BadSystems = append(b.BadSystems, loss)
		}
	}
}

// nodePlatform returns Node's name for a system, or "".
func nodePlatform(system string) string {
	switch system = strings.ToLower(system); system {
	case "darwin", "linux", "win32", "aix", "android", "freebsd", "openbsd", "sunos":
		return system
	case "macos", "mac", "osx", "macosx":
		return "darwin"
	case "windows", "win", "win64":
		return "win32"
	default:
		return ""
	}
}

func objectForOpenClaw(s *skill.Skill) []Objection {
	block := OpenClawMetadata(s)
	if len(block.BadSystems) == 0 || len(block.BadSystems) < len(block.OS) {
		return nil
	}
	first := block.BadSystems[0]
	return []Objection{{Topic: Unlisted, Verdict: Hidden, Reason: first.Reason + ", so os never matches", Evidence: Observed, Span: first.Span}}
}
