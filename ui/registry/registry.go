// Package registry lists the screens and the displays. Navigation, the flags, the History and the Stage read it.
package registry

import (
	"slices"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/cg50"
	"spinoff/ui/display/prime"
	"spinoff/ui/display/sharp"
	"spinoff/ui/display/stage"
	"spinoff/ui/display/stage/themes"
	"spinoff/ui/display/teletype"
	"spinoff/ui/screen"
	"spinoff/ui/screen/draw"
	"spinoff/ui/screen/guess"
	"spinoff/ui/screen/history"
	"spinoff/ui/screen/odds"
	"spinoff/ui/screen/prizewheel"
	"spinoff/ui/screen/show"
	"spinoff/ui/screen/showdown"
	"spinoff/ui/screen/spin"
)

// Screens is in the order of the rail. The first is the default.
var Screens = []screen.Definition{
	showdown.Definition,
	spin.Definition,
	prizewheel.Definition,
	draw.Definition,
	guess.Definition,
	odds.Definition,
	history.Definition,
	show.Definition,
}

// The screens with a role in the application.
var (
	// PlayersScreenID receives --names.
	PlayersScreenID = showdown.Definition.ID
	// ListScreenID receives a list that the current screen has no use for.
	ListScreenID = prizewheel.Definition.ID
	// RecoveryScreenID is shown if the first screen fails to open, so that the game at fault can be deleted.
	RecoveryScreenID = history.Definition.ID
)

// Display is the definition of a display.
type Display struct {
	ID         display.ID
	Title      message.Message
	NewDisplay func() display.Display
}

// Displays lists every display.
var Displays = []Display{
	{display.CG50, message.New("window.display_cg50"), cg50.NewDisplay},
	{display.Prime, message.New("window.display_prime"), prime.NewDisplay},
	{display.Sharp, message.New("window.display_sharp"), sharp.NewDisplay},
	{display.Stage, message.New("window.display_stage"), newStage},
	{display.Teletype, message.New("window.display_teletype"), teletype.New},
}

func newStage() display.Display {
	var layouts []stage.Layout
	for _, definition := range Screens {
		layouts = append(layouts, definition.StageLayouts...)
	}
	return stage.New(themes.BuildTheme, layouts...)
}

// GetScreen returns the screen id, or the default screen if there is none, as for a setting of a later version.
func GetScreen(id screen.ID) screen.Definition {
	return Screens[max(slices.IndexFunc(Screens, func(d screen.Definition) bool { return d.ID == id }), 0)]
}

// GetDisplay returns the display id, which must be in Displays.
func GetDisplay(id display.ID) Display {
	return Displays[slices.IndexFunc(Displays, func(d Display) bool { return d.ID == id })]
}

// CanShowOnDisplay reports whether displayID is one of the displays of screenID.
func CanShowOnDisplay(screenID screen.ID, displayID display.ID) bool {
	return slices.Contains(GetScreen(screenID).DisplayIDs, displayID)
}
