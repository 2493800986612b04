package host

var codexReader = reader{}
