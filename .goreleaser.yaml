version: 2
project_name: skilllint

builds:
  - main: ./cmd/skilllint
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/skilllint/skilllint/cmd/skilllint/app.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, docs, integrations, skills]

checksum:
  name_template: checksums.txt

changelog:
  disable: true
