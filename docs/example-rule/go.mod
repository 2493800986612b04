module example.com/teamlint

go 1.26.0

require github.com/skilllint/skilllint v0.0.0

replace github.com/skilllint/skilllint => ../..
