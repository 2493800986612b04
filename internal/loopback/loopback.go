// Package loopback tells this machine from others. Only it may be spoken to
// without encryption.
package loopback

import (
	"net/netip"
	"net/url"
	"strings"
)

// Is reports whether the address names this machine. It looks no name up.
func Is(address *url.URL) bool {
	ip, err := netip.ParseAddr(address.Hostname())
	return strings.EqualFold(address.Hostname(), "localhost") || err == nil && ip.IsLoopback()
}
