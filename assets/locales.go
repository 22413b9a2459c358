package assets

import "embed"

// Locales holds the message catalogs, as locales/LANGUAGE/NAMESPACE.toml.
//
//go:embed locales
var Locales embed.FS
