package slips

// openings start a description.
var openings = []string{
	"`file` sorts", "@office files", "*Files*", "**Files**", "*.pdf", "[draft] Files", "[a, b]", "[see](a.md) for", "{x} files", "{{kind}}",
	`"Paper"`, "'Paper'", `"Paper`, "'Tis for", "- Files", "-v lists", "? Which", ": Files", "% of", "100% of", "&more", "& more", "!important",
	"! Files", "!!Urgent", "#1 for", "# Files", "> Files", ">5", "| Files", "<b>Files</b>", "(beta) Files", ", and", "] Files", "~ Files", "= Files",
	"/file", "$5", "\\d", "Use when: filing", "Note:", "TODO: file", "yes", "null", "2026-01-02", "1.5", "...", "📎 Files", "“Paper”", "整理收据", "영수증",
}

// phrases follow an opening.
var phrases = []string{
	"by date", "and invoices", "for tax", "Use when: filing", "Triggers: tax, audit", "Not for: paying", "(e.g.: this)", "at 10:30", "a:b", "std::vector",
	"(see https://example.com/a#b)", "for #finance", "in C#", "# by hand", "issue #12", `"all" of them`, `say "file: now"`, "the user's", "'all'",
	"users' own", `in C:\Receipts\new`, `with \n and \t`, `like \d+`, `\"quoted\"`, "<receipt>", "a > b", "[x]", "{x}", "{a: b}", "`code`", "`a: b`", "*.ts",
	"**bold**", "@me", "R&D", "& more", "100%", "now!", "a | b", "- or", "-- or", "--- all", "— all", "why?", "a, b", "tab\there", "a:\tb", "two  spaces",
	"no\u00a0break", "zero\u200bwidth", "用途：报销", "사용 시점: 정산", "café", "✅", "❤️", "👩‍💻", "$ARGUMENTS", "...", "name: x",
}

// endings close a description.
var endings = []string{"", ":", ": ", "   ", "\t", " #", "!", "?", `"`, "'", "\\", ",", "]", "}", " -", " |", "...", ".  # remark"}

// forms write a description from the texts A and B.
var forms = []string{
	`description: "A"`, `description: "A"`, `description: 'A'`, `description: 'A'`, `description: "A" # remark`, `description: "A"#x`, `description: "A" B`,
	`description: "A", "B"`, `description: "A`, `description: 'A`, `description: “A”`, `description: """A"""`, "description: `A`",
	"description: A\n  B", "description: A\n  B", "description: A\n B", "description: A\nB", "description: A\n\tB", "description: A\n\n  B",
	"description: A\n  - B", "description: A\n- B", "description: A\n  # remark", "description: A\n  # remark\n  B", "description: A\n  Use when: B",
	"description:\n  A", "description: \n  A\n  B", "description:\nA", "description:\n\tA", "description:\n  \"A\"", "description:\n  \"A\n  B\"",
	"description: \"A\n  B\"", "description: \"A\nB\"", "description: 'A\n  B'", "description: 'A\nB'", "description: \"A \\\n  B\"", "description: \"A\"\n  B",
	"description: |\n  A\n  B", "description: >\n  A\n  B", "description: >-\n  A\n\n  B", "description: |-\n    A\n    B", "description: |+\n  A\n",
	"description: >\n  A\n    B", "description: |\n    A\n  B", "description: |2\n  A", "description: >\nA", "description: |\n  A\nB", "description: |\n\tA",
	"description: |\n  A\n  \tB", "description: | # remark\n  A", "description: > \n  A", "description: > A\n  B", "description: |\n  A\n  ---\n  B",
	"description: >\n\n  A", "description: |\n  \"A\"", "description: |\n  A\n  name: other-NAME", "description:\n  >\n  A", "description: ->\n  A",
	"description:A", "description : A", "description:\tA", "description:    A", "description：A", "description = A", `"description": A`, "Description: A",
	"description:\n  - A\n  - B", "description:\n- A", "description: [A]", `description: ["A"]`, "description: {A}", "description:\n  en: A",
	"description: &text A", "description: !!str A", "description: A\ndescription: B", "desc: A",
	"description:", `description: ""`, `description: " "`, "description: ~", "description: null", "description: true", "description: 42", "description: 1.10",
	"description: 2026-01-02", "description: 10:30", "description: []", "description: |", "description: -",
}

var names = []string{
	`name: "NAME"`, "name: 'NAME'", "name: NAME # remark", "name: NAME  ", "name:NAME", "name : NAME", "name:\tNAME", "name:\n  NAME", "name: >\n  NAME",
	"name: Big NAME", "name: desk:NAME", "name: desk: NAME", "name: @desk/NAME", "name: desk/NAME", "name: [NAME]", "name: {{NAME}}", "name: <NAME>",
	"name: `NAME`", `name: "NAME`, "Name: NAME", "title: NAME", "name: NAME\nname: NAME", "name: 클립-NAME", "name: &id NAME", "- name: NAME",
	"name: NAME-with-so-long-a-tail-that-it-passes-the-limit-of-sixty-four-characters",
}

var extras = []string{
	"license: MIT", "license: MIT", "license: Apache-2.0 # or MIT", "license: (c) 2026: all", "version: 1.10", "version: 1.0.0", `version: "1"`, "date: 2026-01-02",
	"author: @someone", "author: Kim <kim@example.com>", "author: 'O'Neil'", `author: "Kim" Lee`, "homepage: https://example.com", "color: #fff", "model:",
	"argument-hint: [file]", "argument-hint: [file] [year]", "argument-hint: <file> [year]", "argument-hint: [file] <year: 2026>", `argument-hint: "[file]"`,
	"argument-hint: [--all | --one]", "argument-hint: [file?]", "argument-hint: [optional: year]", "argument-hint: [file", "argument-hint: {file}",
	`argument-hint: "file" [year]`, "argument-hint: [a [b]]", "argument-hint: [#issue]", "argument-hint: [@user]",
	"allowed-tools: Read, Bash(git add:*)", "allowed-tools: [Read, Grep]", "allowed-tools: [Read, Bash(git:*)]", `allowed-tools: "Read", "Grep"`,
	"allowed-tools: *", "allowed-tools:\n  - Read\n  - Bash(git: *)", "allowed-tools:\n- Read\n  - Grep", "allowed-tools: - Read", "allowed-tools: [Read,]",
	"allowed-tools: [\n  Read,\n  Grep\n]", "allowed-tools: [Read,\nGrep]", "allowed-tools: [Read,, Grep]", `allowed-tools: ["Read" "Grep"]`,
	"tags:\n- tax\n- audit", "tags:\n  - tax\n - audit", "tags:\n\t- tax", "tags:\n  -tax", "tags:\n  -\ttax", "tags:\n  * tax", "tags: tax\n  - audit",
	"tags: [#tax]", "tags:\n  - @tax", "tags:\n  - \"a\" b", "tags:\n  - a: b: c", "tags:\n  -\n  - a", "globs: *.ts", "globs: [*.ts, *.js]", "globs:\n  - **/*.ts",
	"paths: **/*.pdf", `paths: "**"`, "paths:\n  - src/**", "paths: []", "disable-model-invocation: true", "disable-model-invocation: false",
	`disable-model-invocation: "true"`, "disable-model-invocation: yes # on purpose", "user-invocable: false",
	"when_to_use: Use for audits", "when_to_use: >\n  For audits", "when_to_use: [tax, audit]", "when_to_use:\n  - tax", `when_to_use: "For: audits"`,
	"read_when: filing: now", "notes: |\n  one: two\n  three", "notes: >-\n  one", "compatibility: Needs: git", "compatibility: >=3.10",
	"metadata:", "metadata: null", "metadata: none", "metadata: {}", "metadata: []", "metadata:\n  version: 2\n  tags: [a, b]", "metadata:\n  note: see: above",
	"metadata:\n\tauthor: x", "metadata:\n  a: 1\n\tb: 2", "metadata:\n  \ta: 1", "metadata:\n    a: 1\n  b: 2", "metadata:\n  a: 1\n    b: 2", "metadata:\n  a: 1\n  a: 2",
	"metadata:\nauthor: x", "metadata:\n  author:x", "metadata:\n  author: @x", "metadata:\n  - a", "metadata:\n  name: inner-NAME", "metadata:\n  description: Inner.",
	"metadata:\n  short-description: Short: one", "metadata:\n  short-description: [a]", "metadata: {a: b}", `metadata: {"openclaw": {"emoji": "x"}}`,
	`metadata: {"a":"b",}`, `metadata: {"a": {"b": 1}`, `metadata: '{"a": 1}'`, `metadata: {"emoji":"\ud83d\ude00"}`, "metadata: {\n  \"a\": 1\n}",
	"metadata: {\n\"a\": 1\n}", "metadata:\n  {\n    \"a\": { \"b\": [1] },\n  }", "metadata:\n{\"a\": 1}",
	"hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: echo \"done: ok\"", "base: &base {a: 1}\nmore:\n  <<: *base", "use: *missing",
	"kind: !custom x", "? key\n: value", "my key: value", "키: 값", "# a comment", "  # a: comment: here", "# --- section ---", "// a comment", "<!-- a comment -->",
	"", "", "   ", "\t", "stray text", "- stray item", "...", "note: bell\a",
}

var frames = []string{
	"--- \nHEADER\n---\n", "---\nHEADER\n--- \n", "---\t\nHEADER\n---\t\n", "---\n\nHEADER\n\n---\n", "\n---\nHEADER\n---\n", " ---\nHEADER\n---\n",
	"# Title\n---\nHEADER\n---\n", "<!-- note -->\n---\nHEADER\n---\n", "---\nHEADER\n", "---\nHEADER\n----\n", "----\nHEADER\n----\n", "---\nHEADER\n--\n",
	"---\nHEADER\n  ---\n", "---\nHEADER\n...\n", "---\nHEADER---\n", "---\nHEADER\n--- # end\n", "---yaml\nHEADER\n---\n", "--- # start\nHEADER\n---\n",
	"HEADER\n---\n", "---\n---\nHEADER\n---\n", "```yaml\n---\nHEADER\n---\n```\n", "+++\nHEADER\n+++\n", "---\nHEADER\n---", "---\nHEADER\n---\n---\n",
}

var bodies = []string{
	"", "\n", "File them.\n", "\n## Steps: first\n", "\n# Receipts\n\n---\n\nMore.\n", "# Receipts\n", "\n<!-- note -->\n# Receipts\n", "\n> Quote\n",
	"\nA first line that runs on and on, well past the hundred characters that are kept when it has to stand in for a description.\n",
}
