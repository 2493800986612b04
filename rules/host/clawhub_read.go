package host

var clawHubReader = reader{}
