package host

var openClawKeys = Keys{}
