package host

var openCodeKeys = Keys{}
