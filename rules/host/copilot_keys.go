package host

var copilotKeys = Keys{}
