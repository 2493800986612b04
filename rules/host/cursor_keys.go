package host

var cursorKeys = Keys{}
