name: skilllint
description: Lint agent skills, annotate the pull request, write a job summary and upload SARIF.
branding:
  icon: check-circle
  color: blue

inputs:
  paths:
    description: Files and folders to lint, one on each line.
    default: .
  target:
    description: Hosts to lint for, separated by commas. By default, those that each skill's place names.
    default: ""
  config:
    description: The config file, when it is not the nearest .skilllint.yml.
    default: ""
  baseline:
    description: A baseline file whose findings are not reported.
    default: ""
  fail-on:
    description: Fail from this severity up (error, warning, info or never).
    default: warning
  verbose:
    description: Also report advice.
    default: "false"
  upload-sarif:
    description: "Upload to code scanning. It needs the permission `security-events: write`."
    default: "true"
  category:
    description: The code scanning category; give each use in one workflow its own.
    default: skilllint

outputs:
  sarif-file:
    description: The SARIF file.
    value: ${{ steps.lint.outputs.sarif-file }}
  exit-code:
    description: 0 when clean, 1 with findings.
    value: ${{ steps.lint.outputs.exit-code }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: "1.26"
        cache: false

    - name: Build skilllint
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/skilllint/" ./cmd/skilllint

    # Inputs travel in the environment, so that no shell ever parses them.
    - name: Lint
      id: lint
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_VERBOSE: ${{ inputs.verbose }}
      run: PATH="$RUNNER_TEMP/skilllint:$PATH" bash "$GITHUB_ACTION_PATH/integrations/github/lint.sh"

    # A clean run is uploaded too: that is what closes alerts.
    - name: Upload SARIF
      if: inputs.upload-sarif == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif-file }}
        category: ${{ inputs.category }}

    - name: Fail on findings
      if: steps.lint.outputs.exit-code != '0'
      shell: bash
      run: exit 1
