package host

var claudeCodeKeys = Keys{}
