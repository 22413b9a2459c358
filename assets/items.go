package assets

import "embed"

// ItemPictures holds the drawings of the built-in items, as items/NAME.svg. Each has a square viewBox with a margin
// for the border that game/item/artwork adds.
//
//go:embed items
var ItemPictures embed.FS
