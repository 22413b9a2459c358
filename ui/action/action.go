// Package action is the table of everything that a user can do. Keys, menus, buttons and the key help all read it.
package action

import (
	"slices"

	"spinoff/game/message"
)

// ID identifies an action within its Provider.
type ID string

// MenuID identifies a menu of the menu bar.
type MenuID uint8

// The menus, in order.
const (
	MenuNone MenuID = iota
	MenuGame
	MenuView
	MenuOptions
	MenuHelp
)

// Placement is the set of flags that say where and how an action's buttons appear.
// A panel adds its own buttons with a ButtonSet.
type Placement uint8

// The placement flags.
const (
	InKeyBar    Placement = 1 << iota // on the key bar while the action is enabled
	Primary                           // its buttons are emphasized
	Destructive                       // its panel button is in the error colour
)

// AudiencePolicy says what the projector window does when an action changes the scene.
type AudiencePolicy uint8

// The policies.
const (
	HoldsAudience    AudiencePolicy = iota // the projector keeps its picture until the presenter goes live
	UpdatesAudience                        // a live projector shows the change
	RequiresAudience                       // it reveals a result: a held or blank projector goes live instead
)

// Action is one command.
type Action struct {
	ID ID
	// Label is the text of its menu item and its panel button.
	Label message.Message
	// KeyBarLabel and HelpLabel, if not empty, replace Label on the key bar and in the key help.
	// Consecutive actions with the same help label share a row.
	KeyBarLabel, HelpLabel message.Message
	// Shortcuts are its keys. The key bar and the menu show the first.
	Shortcuts []Shortcut
	MenuID    MenuID
	// MenuGroup orders the items of a menu. A separator stands between groups.
	MenuGroup int
	Placement Placement
	Audience  AudiencePolicy
	// IsEnabled, if nil, is always true.
	IsEnabled func() bool
	// IsSuggested, if not nil, further restricts when an enabled action is on the key bar.
	IsSuggested func() bool
	// IsChecked, if not nil, gives the check mark of its menu item.
	IsChecked func() bool
	RunAction func() error
}

// Provider is a source of actions.
type Provider interface {
	// ListActions returns the same IDs and shortcuts on every call. It must read state only inside the actions'
	// functions, so that the key help can list the actions of a screen that is not open.
	ListActions() []Action
}

// CanRun reports whether a is enabled.
func (a Action) CanRun() bool { return a.IsEnabled == nil || a.IsEnabled() }

// IsOnKeyBar reports whether the key bar shows a now.
func (a Action) IsOnKeyBar() bool {
	return a.Placement&InKeyBar != 0 && a.CanRun() && (a.IsSuggested == nil || a.IsSuggested())
}

// AdaptFunc adapts a function that cannot fail to Action.RunAction.
func AdaptFunc(run func()) func() error {
	return func() error {
		run()
		return nil
	}
}

// Table is a list of actions in which no two enabled ones share a shortcut.
type Table []Action

// FindByKey returns the enabled action that pressed triggers.
func (t Table) FindByKey(pressed Shortcut) (found Action, ok bool) {
	for _, a := range t {
		if slices.ContainsFunc(a.Shortcuts, pressed.matchesShortcut) && a.CanRun() {
			return a, true
		}
	}
	return Action{}, false
}

// GetByID returns the action id. It panics if there is none.
func (t Table) GetByID(id ID) Action {
	index := slices.IndexFunc(t, func(a Action) bool { return a.ID == id })
	if index < 0 {
		panic("action table has no ID " + id)
	}
	return t[index]
}
