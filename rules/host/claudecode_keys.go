package host

import (
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
)

// The switches that several hosts share.
var (
	disableModelKey = Key{
		Name: "disable-model-invocation", Type: FlagValue, Restricts: true, Evidence: Documented,
		Doc: "If true, the skill is not listed to the model, and only the user can invoke it.",
	}
	userInvocableKey = Key{
		Name: "user-invocable", Type: FlagValue, Evidence: Documented,
		Doc: "If false, the skill has no slash command, and only the model can invoke it.",
	}
	contextKey = Key{Name: "context", Values: []string{"fork"}, Defaults: []string{"inline", "main", "inherit", "none"}, Evidence: Documented, Doc: "With fork, the body becomes the prompt of a subagent."}
)

var claudeCodeKeys = Keys{
	Known: KeyList{
		{Name: "name", Coerced: true, SkillOnly: true, Evidence: Observed, Doc: "A second name for the slash command; the folder's name always works."},
		{Name: "description", Coerced: true, Evidence: Observed, Doc: "What the skill does and when to use it; the default is the body's first line."},
		{Name: "when_to_use", Coerced: true, Evidence: Observed, Doc: "More on when to use the skill; it follows the description in the listing."},
		{Name: "argument-hint", Coerced: true, Evidence: Documented, Doc: "The arguments to show while the slash command is typed."},
		{Name: "arguments", Type: ListValue, Evidence: Documented, Doc: "Names for the arguments, by position; the body uses them as $name."},
		disableModelKey,
		userInvocableKey,
		{Name: "allowed-tools", Type: ListValue, Evidence: Documented, Doc: "Tools that need no approval in the turn that invokes the skill; it restricts nothing."},
		{Name: "disallowed-tools", Type: ListValue, Restricts: true, Evidence: Documented, Doc: "Tools that are removed until the user's next message."},
		{
			Name: "model", OpenValues: true, AnyCase: true, Evidence: Documented, Doc: "The model to run the skill with: an alias or a model id.",
			Values: []string{"inherit", "default", "best", "fable", "sonnet", "opus", "haiku", "sonnet[1m]", "opus[1m]", "opusplan"},
		},
		{Name: "effort", Values: []string{"low", "medium", "high", "xhigh", "max"}, AnyCase: true, Numbers: true, Evidence: Documented, Doc: "The reasoning effort while the skill is active."},
		contextKey,
		{
			Name: "agent", Values: []string{"general-purpose", "Explore", "Plan"}, OpenValues: true, Needs: "context", Evidence: Documented,
			Doc: "The subagent that runs a forked skill: a built-in one or your own.",
		},
		{Name: "background", Type: FlagValue, Needs: "context", Evidence: Documented, Doc: "If false, the conversation waits for a forked skill."},
		{Name: "hooks", Type: MapValue, Evidence: Documented, Doc: "Hooks that last from the skill's invocation to the end of the session, by event."},
		{Name: "paths", Type: ListValue, SkillOnly: true, Evidence: Observed, Doc: "Globs; the skill is listed only once a matching file is touched."},
		{Name: "shell", Values: []string{"bash", "powershell"}, AnyCase: true, Evidence: Documented, Doc: "The shell for commands that run when the skill loads."},
		metadataKey,
		licenseKey,
		compatibilityKey,
	},
	cap: descriptionCap{claudeListingDescription, func(text string) int {
		return codeUnits(text) + (len("&lt;")-1)*(strings.Count(text, "<")+strings.Count(text, ">"))
	}},
	Tools: []string{
		"Agent", "Artifact", "AskUserQuestion", "Bash", "CronCreate", "CronDelete", "CronList", "Edit", "EndConversation",
		"EnterPlanMode", "EnterWorktree", "ExitPlanMode", "ExitWorktree", "Glob", "Grep", "ListAgents", "ListMcpResourcesTool", "LSP",
		"Monitor", "NotebookEdit", "PowerShell", "PushNotification", "Read", "ReadMcpResourceTool", "RemoteTrigger", "ReportFindings",
		"ScheduleWakeup", "SendFeedback", "SendMessage", "SendUserFile", "ShareOnboardingGuide", "Skill", "SubagentHandback",
		"TaskCreate", "TaskGet", "TaskList", "TaskOutput", "TaskStop", "TaskUpdate", "TodoWrite", "ToolSearch", "WaitForMcpServers",
		"WebFetch", "WebSearch", "Workflow", "Write",
		// Earlier names, which skills keep for older releases.
		"Task", "MultiEdit", "LS", "BashOutput", "KillShell", "KillBash", "NotebookRead", "TodoRead", "SlashCommand", "TeamCreate", "TeamDelete",
	},
	Hooks: &Hooks{
		Events: []string{
			"SessionStart", "Setup", "InstructionsLoaded", "UserPromptSubmit", "UserPromptExpansion", "MessageDisplay", "PreToolUse",
			"PermissionRequest", "PostToolUse", "PostToolUseFailure", "PostToolBatch", "PermissionDenied", "Notification", "SubagentStart",
			"SubagentStop", "TaskCreated", "TaskCompleted", "Stop", "StopFailure", "TeammateIdle", "ConfigChange", "CwdChanged",
			"DirectoryAdded", "FileChanged", "WorktreeCreate", "WorktreeRemove", "PreCompact", "PostCompact", "SessionEnd", "Elicitation",
			"ElicitationResult",
		},
		Handlers: []Handler{
			{Type: "command", Required: []string{"command"}},
			{Type: "http", Required: []string{"url"}},
			{Type: "mcp_tool", Required: []string{"server", "tool"}},
			{Type: "prompt", Required: []string{"prompt"}},
			{Type: "agent", Required: []string{"prompt"}},
		},
	},
}

// ModelInvocationOff reports whether s asks to be kept from the model.
func ModelInvocationOff(s *skill.Skill) bool {
	on, _ := Flag(s.Get(disableModelKey.Name))
	return on
}

// UserInvocationOff reports whether s asks to have no slash command.
func UserInvocationOff(s *skill.Skill) bool {
	on, ok := Flag(s.Get(userInvocableKey.Name))
	return ok && !on
}
