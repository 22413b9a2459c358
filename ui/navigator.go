package ui

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
)

// navigator opens screens on their first visit, and tracks the current screen and its display.
type navigator struct {
	host        *screen.Host
	preferences *preferences
	openScreens map[screen.ID]screen.Screen
	currentID   screen.ID
	feed        *audienceFeed
	// skipToResult ends the spin of the current screen, in view of the audience.
	skipToResult func()
	// hideNotice removes a notice, which concerns the screen that the user leaves.
	hideNotice func()
}

// getCurrentScreen returns nil until a screen has opened.
func (n *navigator) getCurrentScreen() screen.Screen { return n.openScreens[n.currentID] }

// getContent returns the content of the current screen, with DisplayOwner set.
func (n *navigator) getContent() (content screen.Content) {
	if current := n.getCurrentScreen(); current != nil {
		content = current.GetContent()
	}
	content.DisplayOwner = cmp.Or(content.DisplayOwner, n.currentID)
	return content
}

// navigateToScreen makes id the current screen, and then passes it to onArrival if that is not nil.
func (n *navigator) navigateToScreen(id screen.ID, initialList store.List, onArrival func(screen.Screen)) {
	// A pending result is shown first, or the History would reveal it.
	if n.getContent().Playback != nil && id != n.currentID {
		n.skipToResult()
		n.host.RefreshWindow()
	}
	arrive := func() {
		n.currentID = id
		n.preferences.updatePreferences(func(s *windowSettings) { s.ScreenID = id })
		n.host.RefreshWindow()
		if onArrival != nil {
			onArrival(n.openScreens[id])
			n.host.RefreshWindow()
		}
	}
	if open := n.openScreens[id]; open != nil {
		if activator, ok := open.(screen.Activator); ok && id != n.currentID {
			activator.ActivateScreen()
		}
		arrive()
		return
	}
	// Opening may store data, such as the built-in list, so it offers no Cancel.
	n.host.Jobs.CommitValue(message.New("window.opening"),
		func() (func() screen.Screen, error) { return registry.GetScreen(id).OpenScreen(n.host, initialList) },
		func(buildScreen func() screen.Screen) {
			n.openScreens[id] = buildScreen()
			arrive()
		})
}

// ensureScreenIsOpen opens registry.RecoveryScreenID if the screen that was last requested fails to open.
func (n *navigator) ensureScreenIsOpen() {
	n.host.Jobs.EnqueueCallback(func() {
		if n.getCurrentScreen() == nil {
			n.navigateToScreen(registry.RecoveryScreenID, store.List{}, nil)
		}
	})
}

func (n *navigator) closeScreen(id screen.ID) {
	if closer, ok := n.openScreens[id].(screen.Closer); ok {
		closer.CloseScreen()
	}
	delete(n.openScreens, id)
}

// deliverList passes l to the current screen if that can use it, and otherwise to registry.ListScreenID.
func (n *navigator) deliverList(l store.List) {
	if receiver, ok := n.getCurrentScreen().(screen.ListReceiver); ok {
		receiver.ReceiveList(l)
	} else {
		n.deliverToListScreen(l)
	}
}

// deliverImportedList is deliverList, except that an idle screen does not receive l.
func (n *navigator) deliverImportedList(l store.List) {
	if reporter, ok := n.getCurrentScreen().(screen.IdleReporter); ok && reporter.IsIdle() {
		n.deliverToListScreen(l)
	} else {
		n.deliverList(l)
	}
}

func (n *navigator) deliverToListScreen(l store.List) {
	n.navigateToScreen(registry.ListScreenID, l, func(screen.Screen) { n.deliverList(l) })
}

// getDisplayID returns the display of the current content. It is the Stage for a page and, while the projector window
// is open, for a screen whose display the user has never chosen.
func (n *navigator) getDisplayID() display.ID {
	content := n.getContent()
	if content.Playback == nil || n.feed.isOpen() && n.preferences.GetValue().DisplayIDs[content.DisplayOwner] == "" {
		return display.Stage
	}
	return n.preferences.getDisplayID(content.DisplayOwner)
}

func (n *navigator) selectDisplay(id display.ID) {
	n.preferences.setDisplayID(n.getContent().DisplayOwner, id)
}

func (n *navigator) selectNextDisplay() {
	ids := registry.GetScreen(n.getContent().DisplayOwner).DisplayIDs
	n.selectDisplay(ids[(slices.Index(ids, n.getDisplayID())+1)%len(ids)])
}

func (n *navigator) preferStage() {
	if n.preferences.GetValue().DisplayIDs[n.currentID] == "" {
		n.selectDisplay(display.Stage)
		n.host.RefreshWindow()
	}
}

func getScreenActionID(id screen.ID) action.ID { return action.ID("screen " + id) }

func getDisplayActionID(id display.ID) action.ID { return action.ID("display " + id) }

// ListActions implements action.Provider.
func (n *navigator) ListActions() []action.Action {
	var actions []action.Action
	for i, definition := range registry.Screens {
		actions = append(actions, action.Action{
			ID: getScreenActionID(definition.ID), Label: definition.Title, HelpLabel: message.New("window.change_screen"),
			Shortcuts: action.BindCommandKey(fyne.KeyName(strconv.Itoa(i + 1))), MenuID: action.MenuView,
			RunAction: action.AdaptFunc(func() {
				n.hideNotice()
				n.navigateToScreen(definition.ID, store.List{}, nil)
			}),
		})
	}
	for _, definition := range registry.Displays {
		actions = append(actions, action.Action{
			ID: getDisplayActionID(definition.ID), Label: definition.Title,
			IsEnabled: func() bool { return registry.CanShowOnDisplay(n.getContent().DisplayOwner, definition.ID) },
			RunAction: action.AdaptFunc(func() { n.selectDisplay(definition.ID) }),
		})
	}
	return append(actions, action.Action{
		ID: "next display", Label: message.New("window.next_display"), Shortcuts: action.BindCommandKey(fyne.KeyD),
		MenuID: action.MenuView, MenuGroup: 1,
		IsEnabled: func() bool { return n.getContent().Playback != nil },
		RunAction: action.AdaptFunc(n.selectNextDisplay),
	}, action.Action{
		ID: "whole device", Label: message.New("window.whole_device"), Shortcuts: action.BindCommandKey(fyne.KeyK),
		MenuID: action.MenuView, MenuGroup: 1,
		IsChecked: func() bool { return n.preferences.GetValue().IsWholeDeviceShown },
		RunAction: action.AdaptFunc(func() {
			n.preferences.updatePreferences(func(s *windowSettings) { s.IsWholeDeviceShown = !s.IsWholeDeviceShown })
		}),
	})
}
