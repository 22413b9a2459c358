package diagrams

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// nodeStyle is the appearance and position of a node.
type nodeStyle struct {
	label message.Message
	// rank is the position along the flow, from 0 to rankCount-1. lane is the position across it, from 0 to 1.
	rank, lane float64
	color      color.RGBA
}

const (
	rankCount  = 8
	lowLane    = 0.16
	middleLane = 0.5
	highLane   = 0.84
	// nodeDepth is the fraction of its rank that a node occupies. The arrow occupies the rest.
	nodeDepth = 0.68
)

var nodeStyles = [...]nodeStyle{
	scene.NodeStart:    {message.New("diagrams.node_start"), 0, middleLane, textColor},
	scene.NodeChoose:   {message.New("diagrams.node_choose"), 1, middleLane, textColor},
	scene.NodeAnnounce: {message.New("diagrams.node_announce"), 2, middleLane, textColor},
	scene.NodeAsk:      {message.New("diagrams.node_ask"), 3, middleLane, textColor},
	scene.NodeAccept:   {message.New("diagrams.node_accept"), 4, middleLane, textColor},
	scene.NodeCompare:  {message.New("diagrams.node_compare"), 5, middleLane, textColor},
	scene.NodeTooLow:   {message.New("diagrams.node_too_low"), 6, lowLane, tooLowColor},
	scene.NodeTooHigh:  {message.New("diagrams.node_too_high"), 6, highLane, tooHighColor},
	scene.NodeCorrect:  {message.New("diagrams.node_correct"), 6, middleLane, correctColor},
	scene.NodeStop:     {message.New("diagrams.node_stop"), 7, middleLane, textColor},
}

var mainPath = [...]scene.FlowchartNode{
	scene.NodeStart, scene.NodeChoose, scene.NodeAnnounce, scene.NodeAsk,
	scene.NodeAccept, scene.NodeCompare, scene.NodeCorrect, scene.NodeStop,
}

type flowchart struct {
	dst                   *image.RGBA
	bounds                paint.Rect
	isHorizontal          bool
	fontSize, strokeWidth float64
}

// DrawFlowchart fills bounds with the flowchart, and highlights activeNode. The flow is vertical, which suits an
// aspect ratio of about 1:2, unless bounds is more than twice as wide as high.
func DrawFlowchart(
	dst *image.RGBA, bounds image.Rectangle, activeNode scene.FlowchartNode, localizer message.Localizer,
) {
	dst = paint.ClipImage(dst, bounds)
	content, ok := drawBoard(dst, bounds)
	if !ok {
		return
	}
	chart := flowchart{dst: dst, bounds: content, isHorizontal: content.W > 2*content.H}
	if chart.isHorizontal {
		chart.fontSize = min(content.W/50, content.H/9)
	} else {
		chart.fontSize = min(content.W/14.5, content.H/24)
		chart.bounds = content.Inset(max(0, content.W-content.H)/2, 0)
	}
	chart.strokeWidth = max(1.2, chart.fontSize/10)
	chart.drawEdges()
	for node := range scene.FlowchartNode(len(nodeStyles)) {
		chart.drawNode(node, localizer.FormatMessage(nodeStyles[node].label), node == activeNode)
	}
}

func (f flowchart) getPoint(rank, lane float64) paint.Point {
	x := lane
	y := (rank + 0.5) / rankCount
	if f.isHorizontal {
		x, y = y, 1-x
	}
	return paint.Point{X: f.bounds.X + x*f.bounds.W, Y: f.bounds.Y + y*f.bounds.H}
}

// getExtents returns the distances from the centre of node to its sides, in ranks and in lanes.
func (f flowchart) getExtents(node scene.FlowchartNode) (rankExtent, laneExtent float64) {
	switch {
	case node == scene.NodeCompare && f.isHorizontal:
		return 0.5, 0.2
	case node == scene.NodeCompare:
		return 0.44, 0.26
	case node == scene.NodeStart, node >= scene.NodeTooLow:
		return nodeDepth / 2, 0.155
	case f.isHorizontal:
		return nodeDepth / 2, 0.22
	}
	return nodeDepth / 2, 0.3
}

func (f flowchart) drawEdges() {
	for i, target := range mainPath[1:] {
		source := mainPath[i]
		sourceExtent, _ := f.getExtents(source)
		targetExtent, _ := f.getExtents(target)
		f.drawArrow(textColor,
			f.getPoint(nodeStyles[source].rank+sourceExtent, middleLane),
			f.getPoint(nodeStyles[target].rank-targetExtent, middleLane))
	}
	askRank := nodeStyles[scene.NodeAsk].rank
	compareRank := nodeStyles[scene.NodeCompare].rank
	_, askExtent := f.getExtents(scene.NodeAsk)
	_, compareExtent := f.getExtents(scene.NodeCompare)
	for _, branch := range nodeStyles[scene.NodeTooLow : scene.NodeTooHigh+1] {
		direction := math.Copysign(1, branch.lane-middleLane)
		edgeRank := branch.rank - nodeDepth/2
		returnLane := branch.lane + 0.1*direction
		f.drawArrow(branch.color,
			f.getPoint(compareRank, middleLane+compareExtent*direction),
			f.getPoint(compareRank, branch.lane),
			f.getPoint(edgeRank, branch.lane))
		f.drawArrow(branch.color,
			f.getPoint(edgeRank, returnLane),
			f.getPoint(askRank, returnLane),
			f.getPoint(askRank, middleLane+askExtent*direction))
	}
}

func (f flowchart) drawArrow(strokeColor color.RGBA, points ...paint.Point) {
	previous := points[len(points)-2]
	tip := points[len(points)-1]
	angle := math.Atan2(previous.Y-tip.Y, previous.X-tip.X)
	headLength := 4 * f.strokeWidth
	paint.DrawLine(f.dst, f.strokeWidth, strokeColor, points...)
	paint.DrawLine(f.dst, f.strokeWidth, strokeColor,
		tip.OffsetPolar(angle-0.6, headLength), tip, tip.OffsetPolar(angle+0.6, headLength))
}

// drawNode outlines node, or fills it if isActive, so that colour is not the only cue.
func (f flowchart) drawNode(node scene.FlowchartNode, label string, isActive bool) {
	style := nodeStyles[node]
	rankExtent, laneExtent := f.getExtents(node)
	p := f.getPoint(style.rank-rankExtent, style.lane-laneExtent)
	q := f.getPoint(style.rank+rankExtent, style.lane+laneExtent)
	bounds := paint.Rect{X: min(p.X, q.X), Y: min(p.Y, q.Y), W: math.Abs(q.X - p.X), H: math.Abs(q.Y - p.Y)}
	radius := f.fontSize / 4
	if node == scene.NodeStart || node == scene.NodeStop {
		radius = bounds.H
	}
	center := bounds.GetCenter()
	diamond := []paint.Point{
		{X: center.X, Y: bounds.Y}, {X: bounds.Right(), Y: center.Y},
		{X: center.X, Y: bounds.Bottom()}, {X: bounds.X, Y: center.Y}, {X: center.X, Y: bounds.Y},
	}
	switch {
	case node == scene.NodeCompare && isActive:
		paint.DrawPolygon(f.dst, highlightColor, diamond...)
	case node == scene.NodeCompare:
		paint.DrawLine(f.dst, f.strokeWidth, style.color, diamond...)
	case isActive:
		glow := bounds.Inset(-f.fontSize/6, -f.fontSize/6)
		paint.DrawShadow(f.dst, glow, radius, f.fontSize/2, paint.FadeColor(highlightColor, 0.4))
		paint.DrawRoundRect(f.dst, bounds, radius, highlightColor)
	default:
		paint.DrawOutline(f.dst, bounds, radius, f.strokeWidth, style.color)
	}
	textStyle := newTextStyle(f.fontSize).WithColor(style.color)
	if isActive {
		textStyle.Color = activeTextColor
	}
	textStyle.DrawWrapped(f.dst, label, bounds.Inset(2*f.strokeWidth, 0), f.fontSize*0.6)
}
