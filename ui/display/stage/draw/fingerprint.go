package draw

import (
	"image"
	"math"
	"strings"

	"github.com/boombuler/barcode/qr"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// splitLockedBounds divides bounds independently of the typed numbers and of the lines, so that typing moves nothing.
func splitLockedBounds(c *stage.Canvas, bounds paint.Rect) (fingerprint, valuePanel, lines paint.Rect) {
	fingerprint, rest := stage.SplitLeft(bounds, bounds.H*0.72, c.ToPixels(22))
	valuePanel, lines = stage.SplitBottom(rest, rest.H*0.3, c.ToPixels(12))
	return fingerprint, valuePanel, lines
}

func drawLockedPhase(c *stage.Canvas, s scene.Scene, content scene.Draw, bounds paint.Rect) {
	fingerprint, valuePanel, lines := splitLockedBounds(c, bounds)
	drawFingerprint(c, content.Fingerprint, fingerprint)
	if content.PublicValue.NumberCount > 0 {
		drawValuePanel(c, content.PublicValue, valuePanel, s.AcceptsText)
	}
	stage.DrawLines(c, content.Lines, lines, 30)
}

// The digits of the fingerprint form a square grid of groups.
const (
	fingerprintRowCount    = 4
	fingerprintGroupLength = 4
)

// layOutFingerprint returns the parts of a fingerprint panel with bounds.
func layOutFingerprint(c *stage.Canvas, bounds paint.Rect) (heading, code, digits paint.Rect) {
	heading, rest := stage.SplitTop(bounds.Inset(c.ToPixels(12), c.ToPixels(12)), c.ToPixels(22), 0)
	code, digits = stage.SplitBottom(rest, rest.W*0.4, 0)
	return heading, code, digits
}

// drawFingerprint draws fingerprint as a QR code and as digits, in black on white so that a camera can resolve both.
func drawFingerprint(c *stage.Canvas, fingerprint string, bounds paint.Rect) {
	theme := c.Theme
	stage.DrawPanel(c, bounds, stage.Gradient{theme.DocumentFill})
	heading, code, digits := layOutFingerprint(c, bounds)
	headingText := c.FormatMessage(message.New("stage_draw.fingerprint"))
	c.NewStyle(theme.BodyFont, 17, theme.DocumentText).DrawIn(c.Image, headingText, heading)
	drawQRCode(c, fingerprint, code)
	rows := stage.NewColumn(digits, fingerprintRowCount, 0)
	rowLength := len(fingerprint) / fingerprintRowCount
	for i := range fingerprintRowCount {
		var groups []string
		for row := fingerprint[i*rowLength:][:rowLength]; len(row) >= fingerprintGroupLength; {
			groups = append(groups, row[:fingerprintGroupLength])
			row = row[fingerprintGroupLength:]
		}
		style := c.NewStyle(theme.MonospaceFont, 40, theme.DocumentText)
		stage.DrawUntruncatedText(c.Image, style, strings.Join(groups, " "), rows.GetCell(i))
	}
}

// drawQRCode centres the code of text in bounds, with whole pixels a module and with its quiet zone.
func drawQRCode(c *stage.Canvas, text string, bounds paint.Rect) {
	const quietModuleCount = 3
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return // 64 digits always fit, and the digits are shown in any case.
	}
	moduleCount := code.Bounds().Dx()
	moduleSize := math.Floor(min(bounds.W, bounds.H) / float64(moduleCount+2*quietModuleCount))
	origin := bounds.GetCenter().Square(moduleSize * float64(moduleCount) / 2).SnapToPixels().Pixels().Min
	module := image.Rect(0, 0, int(moduleSize), int(moduleSize)).Add(origin)
	for y := range moduleCount {
		for x := range moduleCount {
			if red, _, _, _ := code.At(x, y).RGBA(); red == 0 {
				paint.FillRect(c.Image, module.Add(image.Pt(x, y).Mul(int(moduleSize))), c.Theme.DocumentText)
			}
		}
	}
}
