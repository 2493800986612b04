package host

var openClawReader = reader{}
