// Package benchmark measures skilllint on the flattened corpus: each stage with
// "go test -bench", and whole processes beside rival tools under the build tag
// "maintainer". docs/performance.md has the commands and the figures.
package benchmark
