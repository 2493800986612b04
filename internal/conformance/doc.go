// Package conformance compares the host models with the real programs.
//
// Everything here is behind the build tag "conformance" and runs on Linux only:
//
//	go test -tags conformance -timeout 30m -v ./internal/conformance
//
// The first run installs the modelled release of each host from npm into the
// user's cache folder. The tests then run in a network namespace that has only
// a loopback device, and each host gets an empty home folder and environment.
package conformance
