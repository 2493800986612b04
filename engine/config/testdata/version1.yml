version: 1
targets: [claude-code, codex]
exclude: ["vendor/**"]
baseline: baseline.json
hard-gates: team/gates.json
budget:
  context-tokens: 200000
allowed-keys: [owner]
allowed-tools: Deploy
rules:
  body-size: {severity: error, max-lines: 300}
  spec: info
  M2: off
overrides:
  - paths: [legacy]
    targets: [claude-code]
    allowed-keys: [origin]
    rules:
      body-size: {max-lines: 900}
      needs-owner: off
own-rules:
  - id: needs-owner
    message: a skill needs an owner
    help: add metadata.owner
    severity: error
    required-keys: [metadata.owner]
    forbidden-keys: [author]
    allowed-values: {license: [MIT]}
    required-headings: [Steps]
    forbidden-patterns: ['corp\.internal']
