package show

import (
	"image"
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// lastPegPosition is that of the rightmost column, in half columns.
const lastPegPosition = 2 * (scene.PegColumnCount - 1)

// pegField is the geometry of the peg board. From top to bottom it has numbers, pegs, bins and labels.
type pegField struct {
	numbers, pegs, bins, labels paint.Rect
	rowPitch                    float64
	pegRadius, chipRadius       float64
}

func newPegField(c *stage.Canvas, bounds paint.Rect) pegField {
	var f pegField
	f.numbers, bounds = stage.SplitTop(insetByUnits(c, bounds, 12), c.ToPixels(28), 0)
	bounds, f.labels = stage.SplitBottom(bounds, c.ToPixels(44), 0)
	f.pegs, f.bins = stage.SplitBottom(bounds, c.ToPixels(44), 0)
	f.rowPitch = f.pegs.H / (scene.PegRowCount + 1)
	f.pegRadius = c.ToPixels(4.5)
	f.chipRadius = min(f.pegs.W/scene.PegColumnCount*0.3, f.rowPitch*0.56, f.bins.H*0.46)
	return f
}

// getX converts a position in half columns.
func (f pegField) getX(position float64) float64 {
	return f.pegs.X + f.pegs.W*(position+1)/(lastPegPosition+2)
}

func (f pegField) getPegCenter(row, position int) paint.Point {
	return paint.Point{X: f.getX(float64(position)), Y: f.pegs.Y + f.rowPitch*(float64(row)+1.45)}
}

// getContactPoint returns the centre of a chip that rests on a peg or, below the last row, in a bin.
func (f pegField) getContactPoint(row, position int) paint.Point {
	point := f.getPegCenter(row, position)
	if row == scene.PegRowCount {
		point.Y = f.bins.Bottom() - f.chipRadius - 1
	} else {
		point.Y -= f.pegRadius + f.chipRadius
	}
	return point
}

// getChipCenter returns the centre of chip, on an arc between two contacts. It rises almost vertically, and so
// passes below the pegs of the previous row.
func (f pegField) getChipCenter(chip *scene.PegChip) paint.Point {
	const bounce = 1.6
	row, progress := splitDepth(chip.Depth)
	horizontalExponent := 1.7
	if row == scene.PegRowCount-1 {
		horizontalExponent = 1.2 // The fall into a bin is longer, so the chip must leave its peg sooner.
	}
	start, end := f.getContactPoint(row, chip.Positions[row]), f.getContactPoint(row+1, chip.Positions[row+1])
	return paint.Point{
		X: interpolate(start.X, end.X, math.Pow(progress, horizontalExponent)),
		Y: interpolate(start.Y, end.Y, progress*progress) - bounce*f.rowPitch*progress*(1-progress),
	}
}

// splitDepth returns the row of the last peg that a chip has hit, and its progress to the next contact.
func splitDepth(depth float64) (row int, progress float64) {
	row = min(max(int(depth), 0), scene.PegRowCount-1)
	return row, clampFraction(depth - float64(row))
}

// getColumn returns the part of bounds that belongs to a column.
func getColumn(bounds paint.Rect, column int) paint.Rect {
	return bounds.Columns(float64(column)/scene.PegColumnCount, float64(column+1)/scene.PegColumnCount)
}

func drawPegField(c *stage.Canvas, content scene.PegBoard, bounds paint.Rect) {
	theme := c.Theme
	f := newPegField(c, bounds)
	stage.DrawPanel(c, bounds, theme.SpecialFill)
	playfield := paint.Rect{X: f.pegs.X, Y: f.pegs.Y, W: f.pegs.W, H: f.pegs.H + f.bins.H}.SnapToPixels()
	paint.FillRect(c.Image, playfield.Pixels(), theme.PanelFill...)
	probabilities := content.SlotProbabilities[:min(len(content.SlotProbabilities), scene.PegColumnCount)]
	getBar := func(column int) paint.Rect {
		_, bar := stage.SplitBottom(
			getColumn(playfield, column).Inset(c.ToPixels(3), 0),
			f.bins.H+f.pegs.H*probabilities[column]*1.4,
			0,
		)
		return bar
	}
	for column := range probabilities {
		paint.FillRect(c.Image, getBar(column).SnapToPixels().Pixels(), paint.FadeColor(theme.PositiveText, 0.22))
	}
	landedColumn := getLandedColumn(content)
	for column := range scene.PegColumnCount {
		drawColumnNumber(c, column, getColumn(f.numbers, column), content.Chip.Positions[0] == 2*column)
		drawSlot(c, f, content, column, column == landedColumn)
		if content.Motion == 0 && landedColumn < 0 {
			region := getColumn(f.numbers, column)
			region.H += f.pegs.H
			c.AddHitRegion(region.SnapToPixels(), scene.SelectItem(column))
		}
	}
	drawPegs(c, f)
	stage.DrawEdge(c, playfield, 0)
	for column, probability := range probabilities {
		bar := getBar(column)
		label := paint.Rect{X: bar.X, Y: bar.Y - c.ToPixels(21), W: bar.W, H: c.ToPixels(21)}
		stage.DrawCard(c, label, theme.PositiveFill)
		drawAmount(c, c.FormatMessage(message.Percent(probability)), insetByUnits(c, label, 2), theme.PrimaryText)
	}
	c.AddLayer(newChipLayer(theme, f))
}

func drawColumnNumber(c *stage.Canvas, column int, bounds paint.Rect, isChosen bool) {
	theme := c.Theme
	bounds = stage.ShrinkRect(bounds.Translate(0, -c.ToPixels(4)), c.ToPixels(40), bounds.H)
	textColor := theme.PrimaryText
	if isChosen {
		stage.DrawCard(c, bounds, theme.AccentFill)
		textColor = theme.InverseText
	}
	drawAmount(c, c.FormatMessage(message.Integer(column+1)), bounds, textColor)
}

// drawPegs draws the pegs and, where a chip can only move inwards, a wedge on the wall.
func drawPegs(c *stage.Canvas, f pegField) {
	theme := c.Theme
	fill := theme.BigWheel.Peg
	if theme.FrameStyle == stage.FrameOutline {
		fill = stage.Gradient{theme.Outline}
	}
	for row := range scene.PegRowCount {
		for position := row % 2; position <= lastPegPosition; position += 2 {
			center := f.getPegCenter(row, position)
			if position == 0 || position == lastPegPosition {
				wallX := f.pegs.X + f.pegs.W*float64(position)/lastPegPosition
				paint.DrawPolygon(c.Image, paint.MixColors(theme.SpecialFill[0], theme.Connector, 0.25), center,
					paint.Point{X: wallX, Y: center.Y - f.rowPitch*0.6}, paint.Point{X: wallX, Y: center.Y + f.rowPitch*0.5})
			}
			paint.DrawCircle(c.Image, center, f.pegRadius, fill...)
		}
	}
}

// drawSlot draws a bin with the chips in it, above its value.
func drawSlot(c *stage.Canvas, f pegField, content scene.PegBoard, column int, isLit bool) {
	theme := c.Theme
	bin := getColumn(f.bins, column)
	if isLit {
		paint.FillRect(c.Image, bin.SnapToPixels().Pixels(),
			paint.FadeColor(theme.Trim.Base, 0.1), paint.FadeColor(theme.Trim.Base, 0.9))
	}
	if column > 0 {
		paint.DrawLine(c.Image, c.ToPixels(3), theme.Connector, getPoint(bin, 0, 0), getPoint(bin, 0, 0.97))
	}
	chipCount := len(slices.DeleteFunc(slices.Clone(content.LandedSlots), func(slot int) bool { return slot != column }))
	for i := chipCount - 1; i >= 0; i-- {
		// Earlier chips lie behind the last, alternately to its left and right.
		center := f.getContactPoint(scene.PegRowCount, 2*column)
		center.X += float64(min(i, 1)*(1-2*(i%2))) * (bin.W/2 - f.chipRadius - c.ToPixels(2))
		center.Y -= float64((i-1)/2) * f.chipRadius * 0.5
		drawChip(c.Image, theme, center, f.chipRadius, 0)
	}

	// The colours are symmetrical, as the values are.
	distance := max(column-scene.PegColumnCount/2, scene.PegColumnCount/2-column)
	fill, textColor := getShadedFill(theme, getSeatColor(theme, distance)), theme.PrimaryText
	if distance == 0 {
		fill, textColor = theme.AccentFill, theme.InverseText
	}
	_, label := stage.SplitTop(getColumn(f.labels, column).Inset(c.ToPixels(1), 0), c.ToPixels(4), 0)
	stage.DrawCard(c, label, fill)
	style := c.NewStyle(theme.CondensedFont, 24, textColor)
	stage.DrawUntruncatedText(c.Image, style, c.FormatMessage(content.SlotValues[column]), insetByUnits(c, label, 3))
}

// drawChip draws a disc with a star, rotated clockwise by angle.
func drawChip(dst *image.RGBA, theme *stage.Theme, center paint.Point, radius, angle float64) {
	paint.DrawCircle(dst, center, radius, theme.ContrastDark)
	paint.DrawCircle(dst, center, radius*0.93, theme.Trim.GetGradient()...)
	paint.DrawCircle(dst, center, radius*0.7, paint.MixColors(theme.Marker, theme.ContrastDark, 0.15))
	var vertices [10]paint.Point
	for i := range vertices {
		vertices[i] = center.OffsetPolar(angle+(float64(i)/5-0.5)*math.Pi, radius*0.58*(1-0.56*float64(i%2)))
	}
	paint.DrawPolygon(dst, theme.Highlight, vertices[:]...)
}

// newChipLayer returns the layer of the chip, and of the flash of the peg that it has just hit.
func newChipLayer(theme *stage.Theme, f pegField) stage.OverlayLayer {
	getChip := func(s scene.Scene) *scene.PegChip { return s.Content.(scene.PegBoard).Chip }
	flashRadius := f.pegRadius * 3.5
	return stage.OverlayLayer{
		GetMovingBounds: func(s scene.Scene) image.Rectangle {
			chip := getChip(s)
			row, _ := splitDepth(chip.Depth)
			return getBoundingBox(
				max(f.chipRadius, flashRadius)+1,
				f.getChipCenter(chip),
				f.getPegCenter(row, chip.Positions[row]),
			)
		},
		GetVersion: func(s scene.Scene) uint64 {
			chip := getChip(s)
			return math.Float64bits(chip.Depth) ^ math.Float64bits(f.getChipCenter(chip).X)<<1
		},
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			chip := getChip(s)
			if row, progress := splitDepth(chip.Depth); progress > 0 && !s.SuppressEffects {
				paint.DrawCircle(dst, f.getPegCenter(row, chip.Positions[row]),
					interpolate(f.pegRadius, flashRadius, easeOut(progress)), paint.FadeColor(theme.Accent, 0.9*(1-progress)))
			}
			// The chip turns by two points of its star in each move, so it is upright at every contact.
			center := f.getChipCenter(chip)
			drawChip(dst, theme, center, f.chipRadius, 0.8*math.Pi*(center.X-f.getX(0))/(f.getX(1)-f.getX(0)))
		},
	}
}
