package teletype

import (
	"image"
	"math"

	"spinoff/ui/display/paint"
)

// layout holds the bounds of every part for one viewport. em is the font size in pixels.
type layout struct {
	em float64
	// From the top: the paper, the rail on which the head runs, and the cover with its plate.
	paper, rail, cover, plate image.Rectangle
	// rowCount is the number of complete rows that fit on the paper.
	rowCount, rowHeight int

	flowchart, numberLine image.Rectangle
}

const (
	paperWidthEms = (columnCount + 4) * glyphAdvanceEms
	// sideMarginEms is the width of the platen and its knob on each side of the paper.
	sideMarginEms                 = 2.2
	railHeightEms, coverHeightEms = 2.0, 4.4
	// minHeightEms keeps at least nine rows visible.
	minHeightEms = 18.5
)

// computeLayout puts the flowchart to the right of the device, and the number line below it.
func computeLayout(viewSize image.Point, hasFlowchart, hasNumberLine bool) layout {
	var l layout
	deviceBounds, gap := image.Rectangle{Max: viewSize}, min(viewSize.X, viewSize.Y)/60
	if hasFlowchart {
		deviceBounds.Max.X -= min(viewSize.X*31/100, viewSize.Y*6/10)
		l.flowchart = image.Rect(deviceBounds.Max.X, gap, viewSize.X-gap, viewSize.Y-gap)
	}
	if hasNumberLine {
		top := viewSize.Y - min(viewSize.Y*3/10, deviceBounds.Dx()*3/10)
		l.numberLine = image.Rect(gap, top, deviceBounds.Max.X-gap, viewSize.Y-gap)
		deviceBounds.Max.Y = top - gap
	}

	l.em = max(
		1,
		math.Floor(
			min(float64(deviceBounds.Dx()-gap)/(paperWidthEms+2*sideMarginEms), float64(deviceBounds.Dy())/minHeightEms),
		),
	)
	centerRect := func(ems float64, top, bottom int) image.Rectangle {
		halfWidth := l.convertToPixels(ems / 2)
		return image.Rect(deviceBounds.Dx()/2-halfWidth, top, deviceBounds.Dx()/2+halfWidth, bottom)
	}
	l.cover = centerRect(
		paperWidthEms+2*sideMarginEms,
		deviceBounds.Max.Y-l.convertToPixels(coverHeightEms),
		deviceBounds.Max.Y,
	)
	l.rail = centerRect(paperWidthEms+1.6, l.cover.Min.Y-l.convertToPixels(railHeightEms), l.cover.Min.Y)
	l.paper = centerRect(paperWidthEms, 0, max(0, l.rail.Min.Y))
	l.plate = centerRect(18, l.cover.Min.Y+l.convertToPixels(0.5), l.cover.Min.Y+l.convertToPixels(1.7))
	l.rowHeight = l.convertToPixels(1.3)
	l.rowCount = l.paper.Dy() / l.rowHeight
	return l
}

func (l *layout) convertToPixels(ems float64) int { return int(math.Round(ems * l.em)) }

func (l *layout) getTextStyle() paint.Style { return paint.Style{Font: paint.Typewriter, Size: l.em} }

// getTextLeft returns the x of the first column.
func (l *layout) getTextLeft() float64 {
	return float64(l.paper.Min.X + l.convertToPixels(2*glyphAdvanceEms))
}

// getRowBounds returns the bounds of the row rowIndex, counted from the bottom.
func (l *layout) getRowBounds(rowIndex int) image.Rectangle {
	bottom := l.paper.Max.Y - rowIndex*l.rowHeight
	return image.Rect(l.paper.Min.X, bottom-l.rowHeight, l.paper.Max.X, bottom)
}
