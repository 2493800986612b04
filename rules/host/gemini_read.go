package host

var geminiReader = reader{}
