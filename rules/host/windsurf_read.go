package host

var windsurfReader = reader{}
