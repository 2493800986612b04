package host

var windsurfKeys = Keys{}
