package host

var openCodeReader = reader{}
