package assets

import _ "embed" // for the directive below

// Icon is the app's icon, a 512 px PNG.
//
//go:embed icon.png
var Icon []byte
