package host

var claudeAIReader = reader{}
