package host

var specKeys = Keys{}
