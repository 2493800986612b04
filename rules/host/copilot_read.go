package host

var copilotReader = reader{}
