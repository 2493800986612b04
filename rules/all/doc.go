// Package all registers every built-in rule. Import it for that effect.
package all
