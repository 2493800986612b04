#!/usr/bin/env bash
# The lint step of action.yml. Findings do not fail it, so that the upload runs.
set -euo pipefail

args=(lint "--fail-on=${INPUT_FAIL_ON:-warning}")
if [[ -n ${INPUT_TARGET:-} ]]; then args+=("--target=$INPUT_TARGET"); fi
if [[ -n ${INPUT_CONFIG:-} ]]; then args+=("--config=$INPUT_CONFIG"); fi
if [[ -n ${INPUT_BASELINE:-} ]]; then args+=("--baseline=$INPUT_BASELINE"); fi
if [[ ${INPUT_VERBOSE:-} == true ]]; then args+=(--verbose); fi

paths=(--)
while IFS= read -r path; do
  if [[ -n $path ]]; then paths+=("$path"); fi
done <<<"${INPUT_PATHS:-.}"

status=0
report() {
  status=0
  skilllint "${args[@]}" "--format=$1" "${paths[@]}" || status=$?
  if ((status > 1)); then exit "$status"; fi
}

sarif=$(mktemp -d "$RUNNER_TEMP/skilllint.XXXXXX")/skilllint.sarif
report github
report sarif >"$sarif"
report markdown >>"$GITHUB_STEP_SUMMARY"
printf 'sarif-file=%s\nexit-code=%s\n' "$sarif" "$status" >>"$GITHUB_OUTPUT"
