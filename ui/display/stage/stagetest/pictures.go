package stagetest

import (
	"image"
	"image/color"
	"math"
	"sync"

	"spinoff/game/picture"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

func newPicture(img *image.RGBA) *picture.Picture {
	encoded, err := picture.EncodeImage(img, picture.SizeBackground)
	if err != nil {
		panic(err)
	}
	return picture.NewFromEncoded(encoded)
}

// Portraits returns seven pictures of people.
var Portraits = sync.OnceValue(func() []*picture.Picture {
	portraits := make([]*picture.Picture, 7)
	for i := range portraits {
		portraits[i] = newPortrait(i)
	}
	return portraits
})

// newPortrait returns a drawn head and shoulders, whose colours depend on index.
func newPortrait(index int) *picture.Picture {
	getColor := func(values ...uint32) color.RGBA { return paint.NewColor(values[index%len(values)]) }
	img := image.NewRGBA(image.Rect(0, 0, 300, 360))
	wall := getColor(0x8fb8de, 0xf2c57c, 0x9ad1b0, 0xe5a5b8, 0xb9a7e0, 0xd9d4c7, 0x7cc6cf)
	paint.FillRect(img, img.Rect, paint.MixColors(wall, paint.White, 0.4), wall)
	paint.DrawCircle(img, paint.Point{X: 150, Y: 400}, 150, getColor(0x23395d, 0x8c2f39, 0x2f6b4f, 0x3d3d4a))
	paint.DrawCircle(img, paint.Point{X: 150, Y: 140}, 84, getColor(0x2b1d14, 0x7a4a21, 0xd8b25a, 0x111111, 0xa8a8a8))
	paint.DrawCircle(img, paint.Point{X: 150, Y: 170}, 72, getColor(0xf1c9a5, 0x9c6644, 0xd9a377))
	for _, x := range [...]float64{122, 178} {
		paint.DrawCircle(img, paint.Point{X: x, Y: 162}, 7, paint.Black)
	}
	paint.DrawRoundRect(img, paint.Rect{X: 126, Y: 198, W: 48, H: 12}, 6, paint.White)
	return newPicture(img)
}

// PrizePicture is a drawn bicycle.
var PrizePicture = sync.OnceValue(func() *picture.Picture {
	img := image.NewRGBA(image.Rect(0, 0, 800, 600))
	paint.FillRect(img, img.Rect, paint.NewColor(0xf4efe6), paint.NewColor(0xd9e4ea))
	rear, crank, front := paint.Point{X: 210, Y: 380}, paint.Point{X: 385, Y: 385}, paint.Point{X: 595, Y: 380}
	seat, head := paint.Point{X: 325, Y: 205}, paint.Point{X: 535, Y: 200}
	for _, hub := range [...]paint.Point{rear, front} {
		paint.DrawRing(img, hub, 130, 15, paint.NewColor(0x22252e))
	}
	paint.DrawLine(img, 14, paint.NewColor(0xc8323c), rear, seat, head, crank, rear)
	paint.DrawLine(img, 14, paint.NewColor(0xc8323c), crank, paint.Point{X: 315, Y: 175})
	paint.DrawLine(img, 14, paint.NewColor(0x22252e), front, paint.Point{X: 520, Y: 150}, paint.Point{X: 580, Y: 140})
	paint.DrawLine(img, 20, paint.NewColor(0x22252e), paint.Point{X: 280, Y: 168}, paint.Point{X: 352, Y: 172})
	return newPicture(img)
})

// NewLogo returns a logo in logoColor on a transparent background.
func NewLogo(logoColor color.RGBA) *picture.Picture {
	img := image.NewRGBA(image.Rect(0, 0, 400, 400))
	center := paint.Point{X: 200, Y: 200}
	paint.DrawRing(img, center, 196, 16, logoColor)
	paint.Style{Font: paint.Serif, Size: 300, Color: logoColor, Align: paint.AlignCenter}.DrawText(img, "N", 200, 296)
	return newPicture(img)
}

// NewBackground returns a picture of saturated lights, from black to white, on base.
func NewBackground(base color.RGBA) *picture.Picture {
	const lightCount = 24
	img := image.NewRGBA(image.Rect(0, 0, 960, 540))
	paint.FillRect(img, img.Rect, base)
	for i := range lightCount {
		center := paint.Point{X: 480 + 470*math.Sin(float64(i)*2.4), Y: 270 + 260*math.Cos(float64(i)*1.7)}
		light := paint.NewColor([...]uint32{0xffffff, 0xffd040, 0xff3060, 0x30c0ff, 0x000000, 0x40ff80}[i%6])
		paint.DrawShadow(img, center.Square(46), 46, 12, light)
	}
	return newPicture(img)
}

// NewBrandings returns each theme and some of the user's variations, by name.
func NewBrandings() map[string]display.Branding {
	const title = "Northwind Winter Ball"
	brandings := map[string]display.Branding{
		"logo": {ThemeID: display.ThemeGala, Title: title, Logo: NewLogo(paint.NewColor(0xe2c583))},
		"dark-picture": {
			Title: title, Logo: NewLogo(paint.NewColor(0x10183f)), Background: NewBackground(paint.NewColor(0x203060)),
		},
		"light-picture": {ThemeID: display.ThemeGala, Background: NewBackground(paint.NewColor(0xf0e8e0))},
		"colors": {
			ThemeID: display.ThemeGala, AccentColor: paint.NewColor(0x00a9a5), BackgroundColor: paint.NewColor(0x2a0a3d),
		},
		"middle-tones": {
			ThemeID: display.ThemeClassroom, AccentColor: paint.NewColor(0x777777), BackgroundColor: paint.NewColor(0xe00000),
		},
		"key-color": {Title: title, KeyColor: paint.NewColor(0x00ff00)},
	}
	for _, id := range display.ThemeIDs {
		brandings[string(id)] = display.Branding{ThemeID: id}
	}
	return brandings
}
