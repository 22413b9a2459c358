// Package assets embeds the icon and the fonts, with their licences.
package assets

import _ "embed" // for the directives below

// The outline fonts.
var (
	//go:embed fonts/OpenSans-Regular.ttf
	SansRegular []byte
	//go:embed fonts/OpenSans-Semibold.ttf
	SansSemibold []byte
	//go:embed fonts/OpenSans-Bold.ttf
	SansBold []byte
	//go:embed fonts/OpenSans-ExtraBold.ttf
	SansExtraBold []byte
	//go:embed fonts/OpenSans-CondBold.ttf
	SansCondensed []byte
	//go:embed fonts/CourierPrime-Bold.otf
	Typewriter []byte
	//go:embed fonts/LinuxLibertine-Semibold.otf
	Serif []byte
	//go:embed fonts/AndikaNewBasic-Bold.ttf
	Schoolbook []byte
	//go:embed fonts/NotoEmoji-Medium.ttf
	Emoji []byte
)
