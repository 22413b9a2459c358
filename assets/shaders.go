package assets

import "embed"

// Shaders holds the Stage's fragment shaders, as shaders/NAME.frag. Each follows shaders/common.glsl.
//
//go:embed shaders
var Shaders embed.FS
