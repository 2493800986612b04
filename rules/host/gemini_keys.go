package host

var geminiKeys = Keys{}
