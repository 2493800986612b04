package host

var claudeCodeReader = reader{}
