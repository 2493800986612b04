//go:build !linux

package app

func useLargePages() {}
