// Package calculator is what the two colour calculators share: a framebuffer that is scaled into a case,
// and what each scene puts on it. A Model defines how that looks.
package calculator

import (
	"image"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/bezel"
	"spinoff/ui/display/paint"
)

// Model is one make of calculator.
type Model interface {
	// GetLayout is called once.
	GetLayout() Layout
	// DrawDevice draws everything but the screen.
	DrawDevice(c *bezel.Case)
	// MapKey is a bezel.InputMapper.
	MapKey(s scene.Scene, id display.KeyID) scene.Input
	// DrawHome draws what the device shows before a program draws anything.
	DrawHome(s *Screen)
	DrawStatusBar(s *Screen, title, remark string)
	// DrawDollarWheel draws the wheel as the model's program does.
	DrawDollarWheel(s *Screen, slots VisibleSlots)
	// DrawPrizeWheel draws a wheel whose labels need the screen's whole width.
	DrawPrizeWheel(s *Screen, slots VisibleSlots)
	// DrawDialog draws a message box or a menu, and returns its bounds.
	DrawDialog(s *Screen, d Dialog) image.Rectangle
	DrawNameForm(s *Screen, form NameForm)
	// DrawBidTable draws table in Layout.BidTableBounds.
	DrawBidTable(s *Screen, table BidTable)
	// DrawFunctionKeys labels the keys below the screen with up to two choices, and returns the top of the labels.
	DrawFunctionKeys(s *Screen, choices []Choice) (top int)
}

// Layout is a model's fonts and dimensions, in the pixels of its screen.
type Layout struct {
	Size image.Point
	// LargeFaces are for a program's own text, and SmallFaces for notes.
	LargeFaces, SmallFaces Faces
	// CanvasBounds is the part of the screen that a program clears.
	CanvasBounds image.Rectangle
	// PageBounds holds the lines of a page of text, which are LineHeight high and at most LinePitch apart.
	PageBounds            image.Rectangle
	LineHeight, LinePitch int
	// TableBounds holds the final scores, at most TablePitch apart. ScoreX and BonusX start its columns.
	TableBounds                image.Rectangle
	TablePitch, ScoreX, BonusX int
	// ResultY is the top of the first line below the wheel.
	ResultY int
	// SideBounds is the space beside the dollar wheel.
	SideBounds image.Rectangle
	// BidTableBounds holds the title and the rows of a BidTable, which are equally high.
	BidTableBounds image.Rectangle
	// HasResultLine is true if a single spin's result is also written below the wheel.
	HasResultLine bool
	// HasDialogBelowWheel is true if a dialog shares the space of the lines below the wheel.
	HasDialogBelowWheel bool
}

// Dialog is a message box or, if it has Items, a menu.
type Dialog struct {
	Title                  string
	Items                  []string
	SelectedIndex          int
	CanCancel, AcceptsText bool
	// IsWheelShown is true if the dialog must leave the wheel uncovered, and HasLinesBelow the text below it too.
	IsWheelShown, HasLinesBelow bool
}

// NameForm is the form in which a player's name is typed.
type NameForm struct{ Title, Label, Name, Help string }

// Calculator is the display of a model.
type Calculator struct {
	model      Model
	screen     Screen
	deviceCase bezel.Case
	// isOriginalPace omits everything that the listings do not draw.
	isOriginalPace bool
	hitRegions     []display.HitRegion
}

// NewCalculator returns a display of model.
func NewCalculator(model Model) *Calculator {
	layout := model.GetLayout()
	return &Calculator{
		model: model,
		screen: Screen{
			Image: image.NewRGBA(image.Rectangle{Max: layout.Size}), Layout: layout,
			messages: display.MessageCache{KeepsOriginalPrompts: true},
		},
	}
}

// RenderScene implements display.Display.
func (c *Calculator) RenderScene(s scene.Scene, viewport display.Viewport) display.Frame {
	c.screen.messages.SetLocalizer(viewport.Localizer)
	c.screen.clearScreen()
	c.isOriginalPace = viewport.IsOriginalPace
	c.deviceCase.FitViewport(viewport, c.model.DrawDevice)
	clickableArea := c.deviceCase.ScreenBounds
	switch content := s.Content.(type) {
	case scene.Showdown:
		c.drawShowdown(content, s)
		if content.Dialog.IsMenu() {
			clickableArea = image.Rectangle{}
		}
	case scene.Spin:
		c.drawSingleSpin(content)
	case scene.PrizeWheel:
		c.drawPrizeWheel(content)
	case scene.Bracket:
		c.drawBracket(content)
	case scene.ShowContent:
		c.drawShow(content, s)
		if len(s.AvailableInputs) > 1 {
			clickableArea = image.Rectangle{}
		}
	default:
		c.model.DrawStatusBar(&c.screen, "", "")
		c.screen.drawPage(paint.White, scene.Line{Text: s.Caption})
	}
	c.deviceCase.ShowScreen(c.screen.Image)
	c.deviceCase.ShowPressedKey(c.deviceCase.Image, viewport.PressedKeyID)

	c.hitRegions = c.hitRegions[:0]
	for _, region := range c.screen.hitRegions {
		region.Bounds = c.deviceCase.ConvertScreenRect(region.Bounds, c.screen.Size)
		c.hitRegions = append(c.hitRegions, region)
	}
	c.hitRegions = c.deviceCase.AppendHitRegions(c.hitRegions, s, c.model.MapKey, clickableArea)
	return display.Frame{Image: c.deviceCase.Image, HitRegions: c.hitRegions}
}

func (c *Calculator) drawStatusBar(title, remark message.Message) {
	c.model.DrawStatusBar(&c.screen, c.screen.formatMessage(title), c.screen.formatMessage(remark))
}

// drawProgramStatusBar is drawStatusBar for a screen of a listing. At the original pace, it adds no text, and the
// program clears whatever part of the bar lies in its canvas.
func (c *Calculator) drawProgramStatusBar(title, remark message.Message) {
	if !c.isOriginalPace {
		c.drawStatusBar(title, remark)
		return
	}
	c.model.DrawStatusBar(&c.screen, "", "")
	c.screen.FillRect(c.screen.CanvasBounds, paint.White)
}
