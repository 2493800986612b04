package host

var claudeAIKeys = Keys{}
