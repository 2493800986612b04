// Command skilllint lints agent skills.
package main

import (
	"github.com/skilllint/skilllint/cmd/skilllint/app"
	_ "github.com/skilllint/skilllint/rules/all"
)

func main() { app.Main() }
