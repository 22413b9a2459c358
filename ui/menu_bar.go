package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

var menuTitles = []widgets.Option[action.MenuID]{
	{Value: action.MenuGame, Label: message.New("window.menu_game")},
	{Value: action.MenuView, Label: message.New("window.menu_view")},
	{Value: action.MenuOptions, Label: message.New("window.menu_options")},
	{Value: action.MenuHelp, Label: message.New("window.menu_help")},
}

// menuBar shows the actions that have a MenuID: in the system's menu bar if there is one, and otherwise in Container.
// Fyne's own bar for other systems is not used, as it reads the system's fonts before the first frame.
type menuBar struct {
	*fyne.Container
	window     fyne.Window
	usesSystem bool
	runAction  func(action.Action)
	actions    action.Table
	openers    []*widgets.MenuOpener
}

func newMenuBar(window fyne.Window, usesSystem bool, runAction func(action.Action)) *menuBar {
	b := &menuBar{window: window, usesSystem: usesSystem, runAction: runAction}
	row := widgets.NewSpacedRow(0)
	for menuIndex, title := range menuTitles {
		label := widgets.NewLabel(title.Label, widgets.StyleBody.WithSize(13).WithColor(widgets.ColorRailText))
		opener := widgets.NewMenuOpener(title.Label, widgets.NewPadded(10, 3, label),
			func() []*fyne.MenuItem { return b.listItems(title.Value) })
		opener.Button.TextColor = widgets.ColorRailText
		opener.OnHorizontalKey = func(offset int) {
			b.openers[(menuIndex+offset+len(b.openers))%len(b.openers)].OpenMenu(window.Canvas())
		}
		b.openers = append(b.openers, opener)
		row.Objects = append(row.Objects, opener.Container)
	}
	b.Container = container.NewStack(widgets.NewBackground(widgets.ColorRail, 0), widgets.NewPadded(4, 1, row))
	return b
}

// newOpenAction returns the action that calls onOpen and opens the first menu. The system's bar has a key of its own.
func (b *menuBar) newOpenAction(onOpen func()) action.Action {
	a := action.Action{
		ID: "menu bar", Label: message.New("accessibility.open_menu_bar"),
		IsEnabled: func() bool { return !b.usesSystem },
		RunAction: action.AdaptFunc(func() {
			onOpen()
			b.openers[0].OpenMenu(b.window.Canvas())
		}),
	}
	if !b.usesSystem {
		a.Shortcuts = action.BindKeys(fyne.KeyF10)
	}
	return a
}

func (b *menuBar) showActions(table action.Table, isFullScreen bool) {
	b.actions = table
	widgets.SetVisible(!b.usesSystem && !isFullScreen, b.Container)
	if !b.usesSystem {
		return
	}
	mainMenu := fyne.NewMainMenu()
	for _, title := range menuTitles {
		mainMenu.Items = append(mainMenu.Items, fyne.NewMenu(widgets.FormatMessage(title.Label), b.listItems(title.Value)...))
	}
	if shown := b.window.MainMenu(); shown == nil || !slices.EqualFunc(shown.Items, mainMenu.Items, haveSameItems) {
		b.window.SetMainMenu(mainMenu)
	}
}

func haveSameItems(a, b *fyne.Menu) bool {
	return slices.EqualFunc(a.Items, b.Items, func(x, y *fyne.MenuItem) bool {
		return x.Label == y.Label && x.Checked == y.Checked && x.Disabled == y.Disabled
	})
}

func (b *menuBar) listItems(menuID action.MenuID) (items []*fyne.MenuItem) {
	actions := slices.DeleteFunc(slices.Clone(b.actions), func(a action.Action) bool { return a.MenuID != menuID })
	slices.SortStableFunc(actions, func(x, y action.Action) int { return cmp.Compare(x.MenuGroup, y.MenuGroup) })
	for i, a := range actions {
		if i > 0 && a.MenuGroup != actions[i-1].MenuGroup {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		// The system's menu is kept while it looks the same, so the action is looked up again.
		items = append(items, a.NewMenuItem(func() { b.runAction(b.actions.GetByID(a.ID)) }))
	}
	if menuID == action.MenuGame && !b.usesSystem {
		items = append(items, widgets.NewMenuItem(message.New("window.quit"), b.window.Close))
	}
	return items
}
