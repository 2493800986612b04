// Package e2e tests the built program from outside: the docs' commands, the
// integrations, hostile input and the public surface.
//
// A test that needs another program skips without it, unless
// SKILLLINT_REQUIRE_TOOLS is set, as it is in CI.
package e2e
