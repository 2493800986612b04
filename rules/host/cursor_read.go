package host

var cursorReader = reader{}
