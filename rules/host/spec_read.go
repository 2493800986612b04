package host

var specReader = reader{}
