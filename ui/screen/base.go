package screen

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

const (
	// PanelWidth is the width of a screen's panel.
	PanelWidth = 244
	// CardTextWidth is the width of the content of a card in a panel.
	CardTextWidth = PanelWidth - 2*widgets.CardPadding
)

// Base implements the parts of Screen that only return fields.
type Base struct {
	*Host
	*action.ButtonSet
	Content Content
	Panel   *fyne.Container
}

// InitializeBase must be called before any other method. provider is the screen that embeds b.
func (b *Base) InitializeBase(host *Host, provider action.Provider, content Content) {
	b.Host = host
	b.Content = content
	b.ButtonSet = action.NewButtonSet(provider, host.RunAction)
}

// GetContent implements Screen.
func (b *Base) GetContent() Content { return b.Content }

// GetPanel implements Screen.
func (b *Base) GetPanel() fyne.CanvasObject { return b.Panel }

// NewButtonRow returns the buttons of the actions ids, with equal widths. They are stacked if the panel is too narrow.
func (b *Base) NewButtonRow(ids ...action.ID) *fyne.Container {
	row := widgets.NewStackingRow(PanelWidth)
	for _, id := range ids {
		row.Objects = append(row.Objects, b.GetButton(id))
	}
	return row
}

// NewGameAction returns the Game menu's Ctrl+N.
func NewGameAction(run func() error) action.Action {
	return action.Action{
		ID: "new", Label: message.New("window.new_game"), Shortcuts: action.BindCommandKey(fyne.KeyN),
		MenuID: action.MenuGame, RunAction: run,
	}
}

// NewUndoAction returns the Game menu's Ctrl+Z, which is also on the key bar.
func NewUndoAction(run func() error) action.Action {
	return action.Action{
		ID: "undo", Label: message.New("window.take_back"), Shortcuts: action.BindCommandKey(fyne.KeyZ),
		MenuID: action.MenuGame, Placement: action.InKeyBar, Audience: action.UpdatesAudience, RunAction: run,
	}
}
