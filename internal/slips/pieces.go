package slips

// openings start a description.
var openings = []string{
	"`file` sorts", "@office files", "*Files*", "**Files**", "*.pdf", "[draft] Files", "[a, b]", "[see](a.md) for", "{x} files", "{{kind}}",
	`"Paper"`, "'Paper'", `"Paper`, "'Tis for", "- Files", "-v lists", "? Which", ": Files", "% of", "100% of", "&more", "& more", "!important",
	"! Files", "!!Urgent", "#1 for", "# Files", "> Files", ">5", "| Files", "<b>Files</b>", "(beta) Files", ", and", "] Files", "~ Files", "= Files",
	"/file", "$5", "\\d", "Use when: filing", "Note:", "TODO: file", "yes", "null", "2026-01-02", "1.5", "...", "📎 Files", "“Paper”", "整理收据", "영수증",
	"${HOME}", "<%= kind %>", "{% raw %}", "<<", "<< Files", "=", "@", "`", "*", "-", "--", "?", "?which", ":files", "::", "%", "!", "&", "|Files|", ">>", "[]", "{}",
	"[x]: Files", "[[wiki]]", "[WIP]:", "{a, b}", "''", `""`, `"a": "b"`, "「領収書」", "【重要】", "«Reçus»", "¿Qué", "קבלות", "https://example.com", "3D", "\u00a0Files", "\u3000Files",
}

// phrases follow an opening.
var phrases = []string{
	"by date", "and invoices", "for tax", "Use when: filing", "Triggers: tax, audit", "Not for: paying", "(e.g.: this)", "at 10:30", "a:b", "std::vector",
	"(see https://example.com/a#b)", "for #finance", "in C#", "# by hand", "issue #12", `"all" of them`, `say "file: now"`, "the user's", "'all'",
	"users' own", `in C:\Receipts\new`, `with \n and \t`, `like \d+`, `\"quoted\"`, "<receipt>", "a > b", "[x]", "{x}", "{a: b}", "`code`", "`a: b`", "*.ts",
	"**bold**", "@me", "R&D", "& more", "100%", "now!", "a | b", "- or", "-- or", "--- all", "— all", "why?", "a, b", "tab\there", "a:\tb", "two  spaces",
	"no\u00a0break", "zero\u200bwidth", "用途：报销", "사용 시점: 정산", "café", "✅", "❤️", "👩‍💻", "$ARGUMENTS", "...", "name: x",
	"it''s", `"a: b"`, "'a: b'", "[a: b]", "x :y", "x : y", "a::", `\u00e9`, `\x41`, `\U0001F600`, `\/`, `\ `, `\\`, `\e[1m`, `\0`, `\_`, `\N`, `\u12`, `\'`, "&amp;", "&lt;b&gt;",
	"a:\u00a0b", "a\u00a0#b", "全角\u3000空白", "soft\u00adhyphen", "e\u0301", "\u200f", "mid\ufeffmark", "line\u2028break", "next\u0085line", "del\x7f", "form\ffeed",
	"\ue000", "🇰🇷", "1️⃣", "👍🏽", "----", "|---|", "$&", "$1", "%s", "description: again", "a\t#b",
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
	"description: >2-\n    A", "description: |1\n  A", "description: >+\n  A\n\n", "description: |0\n  A", "description: >-#x\n  A", "description: >>\n  A",
	"description: |\n  # A\n  B", "description: >\n  A\n # remark\n  B", "description: >\n  A\n# remark", "description: |\n  - A\n  - B", "description: |\n   \n  A",
	"description: >\n A\n B", "description: |\n  A\n  ...\n  B", "description: |\n  ```\n  A\n  ```", "description: |\n  A\n\n\nB", "description: >-\n\u00a0\u00a0A",
	"description: # remark\n  A", "description:\n\n  A", "description:\n  # remark\n  A", "description:\n  'A'\n  'B'", "description: \"A\n\n  B\"", "description: \"\n  A\n  \"",
	"description: \"\n  A\n\"", "description: 'A\n\n  B'", "description: \"A\n\tB\"", "description: \"A\\n\\nB\\t\"", "description: \"  A  \"", `description: 'A"`, `description: "A'`,
	`description: ""A""`, `description: ''A''`, `description: "'A'"`, `description: "A".`, `description: "A",`, `description: "A": B`, `description: 'A' 'B'`,
	"description: A\n  B\n  A", "description: A\n    B\n  A", "description: A\n  \"B\"", "description: A\n  \tB", "description: A \\\n  B", "description: A\n\u3000B",
	"description: A\n  license: MIT", "description: A\n  1. B", "description: A\n  * B", "description: A\n\nB", "description: A\r  B",
	"description:\u00a0A", "description:\u3000A", "description:: A", "description; A", "DESCRIPTION: A", "'description': A", "description\t: A", "? description\n: A",
	"x-text: &text A\ndescription: *text", "x-base: &base\n  description: A\n<<: *base", "description: ! A", "description: !!str\n  A", "description: !t \"A\"", "description: &a |\n  A",
	"description: !!int A", "description: !!binary RmlsZXM=", "description: [A, B]", "description: [\n  A\n]", "description: {en: A}", "description:\n  - en: A", "description: {}",
	"description: 0x1F", "description: 007", "description: 1e3", "description: 1_000", "description: .inf", "description: -.5", "description: +1", "description: 0o17", "description: 0b11",
	"description: 12345678901234567890", "description: False", "description: off", "description: NULL", "description: 0", "description: 2026-01-02T03:04:05Z", "description: =", "description: <<",
	"description: ''", "description: \"\\n\"", "description: # A", "description:\ndescription: A", "description: A\ndescription:", "description: A\nDescription: B",
}

var names = []string{
	`name: "NAME"`, "name: 'NAME'", "name: NAME # remark", "name: NAME  ", "name:NAME", "name : NAME", "name:\tNAME", "name:\n  NAME", "name: >\n  NAME",
	"name: Big NAME", "name: desk:NAME", "name: desk: NAME", "name: @desk/NAME", "name: desk/NAME", "name: [NAME]", "name: {{NAME}}", "name: <NAME>",
	"name: `NAME`", `name: "NAME`, "Name: NAME", "title: NAME", "name: NAME\nname: NAME", "name: 클립-NAME", "name: &id NAME", "- name: NAME",
	"name: NAME-with-so-long-a-tail-that-it-passes-the-limit-of-sixty-four-characters",
	"name: |\n  NAME", "name: >-\n  NAME", "name: NAME_v1.2", "name: NAME:", "name: -NAME", "name: *NAME", "name: !!str NAME", "name: \" NAME \"", "name: NAME\t", `"name": NAME`,
	"name: NAME (beta)", "name: NAME#1", "name: NAME 📎", "name: NAME\u200b", "name：NAME", "name:\n  - NAME", "name: ../NAME", "name: 'NAME' x", "name: NAME,", "# name: NAME",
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
	"disable-model-invocation: True", "disable-model-invocation: on", "disable-model-invocation: 1", "disable-model-invocation: no", "disable-model-invocation: [true]",
	"disable-model-invocation:", "disable-model-invocation: 'Yes'", "disable_model_invocation: true", "disableModelInvocation: true", "user-invocable: maybe",
	"paths: src/**, docs/*.md", "paths: '*'", "paths:", `paths: ""`, "paths: 5", "paths: {a: b}", `paths: ["**", "**/**"]`, "paths: '**/*'", "paths:\n  - 5",
	"when_to_use: 42", "when_to_use: false", "when_to_use:", "when_to_use: {a: b}", "when_to_use: |\n  one\n  two", "when-to-use: For audits", "whenToUse: For audits",
	"model: 4", "model: [opus]", "effort: huge", "context: fork\nagent: Explore", "context: [fork]", "shell: zsh", "hooks: none", "hooks: []", "hooks:\n  Nope: 1",
	"arguments: [a, 1]", "arguments: {a: b}", "allowed-tools: 5", "allowed-tools: {Read: true}", "allowed-tools:", "argument-hint: 5", "version: [1]", "license:\n  id: MIT",
	"metadata: 5", "metadata: true", "metadata: ~", `metadata: ""`, "metadata: |\n  a: b", "metadata:\n  1: a\n  true: b", "metadata:\n  short-description:", "metadata:\n  short-description: 5",
	"metadata:\n  a:\n    - b: c\n      d: e", "metadata:\n  a: \"b\n  c\"", "metadata:\n  a: |\n    b: c: d", "metadata: {a: b,\n  c: d}", "metadata: {a: b} # remark", "metadata: {a:b}",
	"metadata: {'a': 1 /* x */}", "metadata: {a: 1, a: 2}", "metadata: {a: https://example.com}", "metadata: {a: b}}", "metadata:\n\u00a0\u00a0a: b", "metadata: !!map {a: b}",
	"1: a", "1: a\n\"1\": b", "null: a", "~: a", "true: a", "[a]: b", "{a: b}: c", "__proto__: a", "constructor: a", "a.b: c: d", "2fa: a: b", "_x: a: b", "-x: a", "a b: c: d", ": a", "? a",
	"<<: {license: MIT}", "<<: text", "x: =", "x: &a [*a]", "x: !!set {a, b}", "x: !!float a", "x: !!python/name:a b", "x: 2026-13-45", "x: 'a'b", "x: a\n y: b", "x: - a", "x: ? a", "x: %a",
	"x:\n- - a\n  - b", "x:\n  - a\n  b: c", "x:\n  a: b\n  - c", "x:\n- a: 1\n b: 2", "x:\n  - |\n    a\n  - >\n   b", "x: [a: b, {c: d}]", "x: [a\n  b]", "x: [a, # remark\n  b]", "x: [a]b", "x: [a?, ?b, -, :c]",
	"%YAML 1.2", "<<<<<<< HEAD", "=======", "{{ extra }}", "## Heading", "**Bold**: text", "\u00a0", "\u200b", "--", "-", "x = 1", "note: nul\x00", "note: \x1b[1m",
}

var frames = []string{
	"--- \nHEADER\n---\n", "---\nHEADER\n--- \n", "---\t\nHEADER\n---\t\n", "---\n\nHEADER\n\n---\n", "\n---\nHEADER\n---\n", " ---\nHEADER\n---\n",
	"# Title\n---\nHEADER\n---\n", "<!-- note -->\n---\nHEADER\n---\n", "---\nHEADER\n", "---\nHEADER\n----\n", "----\nHEADER\n----\n", "---\nHEADER\n--\n",
	"---\nHEADER\n  ---\n", "---\nHEADER\n...\n", "---\nHEADER---\n", "---\nHEADER\n--- # end\n", "---yaml\nHEADER\n---\n", "--- # start\nHEADER\n---\n",
	"HEADER\n---\n", "---\n---\nHEADER\n---\n", "```yaml\n---\nHEADER\n---\n```\n", "+++\nHEADER\n+++\n", "---\nHEADER\n---", "---\nHEADER\n---\n---\n",
	"---\nHEADER\n---text\n", "---\nHEADER\n- - -\n", "---\nHEADER\n***\n", "—\nHEADER\n—\n", "---\u00a0\nHEADER\n---\n", "---\nHEADER\n---\u00a0\n", "\u200b---\nHEADER\n---\n",
	"\ufeff---\nHEADER\n---\n", "---HEADER\n---\n", "--- HEADER\n---\n", "---\nHEADER\n...\n---\n", "---\n# remark\nHEADER\n---\n", "---\r\nHEADER\n---\n", "---\nHEADER\r\n---\r\n",
	"---\n---\n", "---\n\n---\n", "---\n# remark\n---\n", "---\nHEADER\n---\n\n---\nname: second\ndescription: Second.\n---\n", "#!/bin/sh\n---\nHEADER\n---\n",
}

var bodies = []string{
	"", "\n", "File them.\n", "\n## Steps: first\n", "\n# Receipts\n\n---\n\nMore.\n", "# Receipts\n", "\n<!-- note -->\n# Receipts\n", "\n> Quote\n",
	"\nA first line that runs on and on, well past the hundred characters that are kept when it has to stand in for a description.\n",
	"\n```sh\nls\n```\n", "\n- item\n", "\n#Receipts\n", "\n#\n", "\n### <b>Receipts</b> ###\n", "\nname: body\ndescription: In the body.\n", "   \n\t indented\n",
}

// layouts rearrange a whole header of the two required keys.
var layouts = []string{
	`{"name": "NAME", "description": "TEXT"}`, "{\n  \"name\": \"NAME\",\n  \"description\": \"TEXT\"\n}", "{name: NAME, description: TEXT}",
	"  name: NAME\n  description: TEXT", "\tname: NAME\n\tdescription: TEXT", "- name: NAME\n  description: TEXT", "- name: NAME\n- description: TEXT",
	"skill:\n  name: NAME\n  description: TEXT", "name: NAME description: TEXT", "name = \"NAME\"\ndescription = \"TEXT\"", "TEXT",
}

// strays are the characters that a slip of the finger adds.
const strays = ": \n\t\"'#[]{},-\\|>&*!%@`?"
