package host

var codexKeys = Keys{}
