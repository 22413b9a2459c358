package assets

import _ "embed" // for the directive below

// Licences holds those of the fonts and of every library in the program, each under a line that
// begins with "# ". scripts/licences writes it.
//
//go:embed licences.txt
var Licences string
