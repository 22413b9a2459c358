package prizewheel

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const actionAttendance action.ID = "attendance"

// teamsScreenID is the screen that is a screen.TeamMaker.
const teamsScreenID screen.ID = "draw"

// whenUnlocked returns an Action.RunAction that calls run once the list is unlocked.
func (s *wheelScreen) whenUnlocked(run func()) func() error {
	return action.AdaptFunc(func() { s.Lists.RequireUnlocked(s.session.GetList().ID, run) })
}

func (s *wheelScreen) getLockState() store.LockState {
	return s.Env.Store.GetLockState(s.session.GetList().ID)
}

// listClassActions returns the items of the Class menu.
func (s *wheelScreen) listClassActions() []action.Action {
	return []action.Action{{
		ID: "times called", Label: message.New("classroom.tally"), Shortcuts: action.BindKeys(fyne.KeyT),
		IsEnabled: s.isAtRest, RunAction: action.AdaptFunc(s.openTally),
	}, {
		ID: "groups", Label: message.New("classroom.groups"), Shortcuts: action.BindKeys(fyne.KeyG),
		RunAction: s.whenUnlocked(func() {
			listID := s.session.GetList().ID
			s.NavigateToScreen(teamsScreenID, func(opened screen.Screen) { opened.(screen.TeamMaker).ShowTeamsDialog(listID) })
		}),
	}, {
		ID: "picker", Label: message.New("classroom.picker"), Shortcuts: action.BindKeys(fyne.KeyP),
		IsChecked: func() bool { return s.quickPicker != nil }, RunAction: s.whenUnlocked(s.toggleQuickPicker),
	}, {
		ID: "short names", Label: message.New("classroom.short_names"), IsEnabled: s.isAtRest,
		IsChecked: func() bool { return s.session.GetList().HasShortNames },
		RunAction: s.whenUnlocked(func() {
			s.Dialogs.ReportResult(s.session.SetShortNames(!s.session.GetList().HasShortNames))
		}),
	}, {
		ID: "set pin", Label: message.New("lock.set"), MenuGroup: 1,
		IsEnabled: func() bool { return s.getLockState() == store.LockNoPIN },
		RunAction: action.AdaptFunc(func() { s.Lists.ShowPINDialog(s.session.GetList().ListInfo) }),
	}, {
		ID: "unlock", Label: message.New("lock.unlock_item"), MenuGroup: 1,
		IsEnabled: func() bool { return s.getLockState() == store.LockClosed }, RunAction: s.whenUnlocked(func() {}),
	}, {
		ID: "lock now", Label: message.New("lock.lock_now"), MenuGroup: 1,
		IsEnabled: func() bool { return s.getLockState() == store.LockOpen },
		RunAction: action.AdaptFunc(func() { lockLists(s.Host) }),
	}, {
		ID: "remove pin", Label: message.New("lock.remove"), MenuGroup: 1,
		IsEnabled: func() bool { return s.getLockState() != store.LockNoPIN },
		RunAction: s.whenUnlocked(func() { s.Dialogs.ReportResult(s.Env.Store.SavePIN(s.session.GetList().ID, "")) }),
	}}
}

// listClassItems returns the Class menu, which leaves out the commands for another state of the lock.
func (s *wheelScreen) listClassItems() (items []*fyne.MenuItem) {
	menuGroup := 0
	for _, a := range s.listClassActions() {
		if a.MenuGroup != menuGroup {
			menuGroup = a.MenuGroup
			items = append(items, fyne.NewMenuItemSeparator())
		}
		if a.MenuGroup == 0 || a.CanRun() {
			items = append(items, a.NewMenuItem(func() { s.RunAction(a) }))
		}
	}
	return items
}

func lockLists(host *screen.Host) {
	if lockedCount := host.Env.Store.LockLists(); lockedCount > 0 {
		host.ShowNotice(message.New("lock.locked_count").With("Count", lockedCount))
	} else {
		host.Dialogs.ShowMessage(message.New("lock.none_title"), message.New("lock.none_text"))
	}
}

func listGlobalActions(host *screen.Host) []action.Action {
	return []action.Action{{
		ID: "lock lists", Label: message.New("lock.lock_all"), Shortcuts: action.BindCommandKey(fyne.KeyL),
		MenuID: action.MenuGame, MenuGroup: 2, RunAction: action.AdaptFunc(func() { lockLists(host) }),
	}}
}

func (s *wheelScreen) newClassRow() *fyne.Container {
	return widgets.NewStackingRow(screen.PanelWidth,
		s.GetButton(actionAttendance), widgets.NewMenuButton(message.New("classroom.menu"), s.listClassItems).Container)
}
