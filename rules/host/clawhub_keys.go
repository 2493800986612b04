package host

var clawHubKeys = Keys{}
