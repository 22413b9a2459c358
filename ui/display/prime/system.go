package prime

import (
	"image"

	"spinoff/game/scene"
	"spinoff/ui/display/bezel"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

const (
	titleBarHeight = 18
	softKeyTop     = 220
	// softKeyTouchTop is where a touch starts to count as a soft key.
	softKeyTouchTop = 213
	softKeyCount    = 6
)

var (
	systemBackground = paint.NewColor(0xeff7f7)
	titleTextColor   = paint.NewColor(0xeff3ff)
	shadowColor      = paint.NewColor(0x8c8c8c)
)

func fillTitleStrip(s *calculator.Screen, strip image.Rectangle) {
	s.FillRect(strip, paint.NewColor(0x2963a5), paint.NewColor(0x295294), paint.NewColor(0x2163c6))
}

// DrawStatusBar implements calculator.Model. The title is left out if it does not fit beside the remark.
func (model) DrawStatusBar(s *calculator.Screen, title, remark string) {
	const signsWidth = 28
	bar := image.Rect(0, 0, width, titleBarHeight)
	fillTitleStrip(s, bar)
	s.FillRect(calculator.SliceRows(bar, titleBarHeight, 1), paint.Black)
	s.FillRect(calculator.SliceRows(bar, titleBarHeight+1, 1), shadowColor)
	if title != "" && remark != "" {
		title += " · "
	}
	if text := title + remark; smallFaces[len(smallFaces)-1].Width(text) <= width-2*signsWidth || remark == "" {
		remark = text
	}
	s.WriteText(
		smallFaces,
		remark,
		calculator.SliceColumns(bar, signsWidth, width-signsWidth),
		paint.AlignCenter,
		titleTextColor,
	)

	angleStyle := paint.Style{Font: paint.Semibold, Size: 8, Color: paint.NewColor(0x63e063), Align: paint.AlignRight}
	bezel.DrawLegend(s.Image, angleStyle, "∠π", paint.Rect{X: width - signsWidth, Y: 7, W: 15, H: 10})
	battery := image.Rect(310, 4, 317, 16)
	s.FillRect(battery, paint.White)
	s.FillRect(image.Rect(312, 2, 315, 4), paint.White)
	s.FillRect(battery.Inset(1), paint.NewColor(0x38c040))
}

// DrawHome implements calculator.Model: the Home view, with the program's name on its entry line.
func (m model) DrawHome(s *calculator.Screen) {
	m.DrawStatusBar(s, "Function", "")
	entryLine := image.Rect(0, softKeyTop-22, width, softKeyTop)
	s.FillRect(calculator.SliceRows(entryLine, entryLine.Min.Y, 1), shadowColor)
	s.WriteText(dialogFaces, "TPIRWHEEL", calculator.SliceColumns(entryLine, 4, width), paint.AlignLeft, paint.Black)
}

type softKey struct {
	label string
	input scene.Input
}

var (
	okKey     = softKey{"OK", scene.InputEnter}
	cancelKey = softKey{"Cancel", scene.InputCancel}
)

func drawSoftKeys(s *calculator.Screen, keys [softKeyCount]softKey) { drawKeyRow(s, keys[:]...) }

// drawKeyRow divides the bottom of the screen equally among keys.
func drawKeyRow(s *calculator.Screen, keys ...softKey) {
	s.FillRect(image.Rect(0, softKeyTop, width, height), paint.White)
	for i, key := range keys {
		bounds := image.Rect(i*width/len(keys), softKeyTop, (i+1)*width/len(keys)-1, height)
		// Two overlapping rectangles leave the corners clipped.
		s.FillRect(calculator.SliceColumns(bounds, bounds.Min.X+1, bounds.Max.X-1), paint.Black)
		s.FillRect(calculator.SliceRows(bounds, softKeyTop+1, bounds.Dy()-2), paint.Black)
		s.FillRect(bounds.Inset(1), paint.NewColor(0x212121), paint.NewColor(0x525252))
		s.WriteText(dialogFaces[1:], key.label, bounds, paint.AlignCenter, paint.White)
		bounds.Min.Y = softKeyTouchTop
		s.AddHitRegion(bounds, key.input)
	}
}

// DrawNameForm implements calculator.Model, as the INPUT command.
func (m model) DrawNameForm(s *calculator.Screen, form calculator.NameForm) {
	const labelRight, fieldTop, fieldHeight = 84, 28, 22
	s.FillRect(s.Image.Rect, systemBackground)
	m.DrawStatusBar(s, form.Title, "")
	field := image.Rect(labelRight+4, fieldTop, width-12, fieldTop+fieldHeight)
	s.WriteText(dialogFaces, form.Label, calculator.SliceColumns(field, 4, labelRight), paint.AlignRight, paint.Black)
	s.FillRect(field.Inset(-2), paint.Black)
	s.FillRect(field, paint.White)
	s.WriteText(
		dialogFaces,
		form.Name,
		calculator.SliceColumns(field, field.Min.X+3, field.Max.X),
		paint.AlignLeft,
		paint.Black,
	)
	s.WriteText(smallFaces, form.Help, image.Rect(3, softKeyTop-20, width, softKeyTop), paint.AlignLeft, paint.Black)
	drawSoftKeys(s, [softKeyCount]softKey{0: {label: "Edit"}, 4: cancelKey, 5: okKey})
}
