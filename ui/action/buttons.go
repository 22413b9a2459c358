package action

import (
	"fyne.io/fyne/v2/widget"

	"spinoff/ui/widgets"
)

// ButtonSet creates a panel's buttons from its actions, and keeps them enabled as the actions are.
type ButtonSet struct {
	table     Table
	runAction func(Action)
	buttons   map[ID]*widgets.Button
}

// NewButtonSet returns a set whose buttons pass their action of provider to runAction.
func NewButtonSet(provider Provider, runAction func(Action)) *ButtonSet {
	return &ButtonSet{table: provider.ListActions(), runAction: runAction, buttons: map[ID]*widgets.Button{}}
}

// GetButton returns the button of the action id, creating it on the first call.
func (s *ButtonSet) GetButton(id ID) *widgets.Button {
	if s.buttons[id] == nil {
		a := s.table.GetByID(id)
		button := widgets.NewButton(a.Label, func() { s.runAction(a) })
		switch {
		case a.Placement&Primary != 0:
			button.Importance = widget.HighImportance
		case a.Placement&Destructive != 0:
			button.Importance = widget.DangerImportance
		}
		s.buttons[id] = button
	}
	return s.buttons[id]
}

// RefreshButtons enables or disables each button.
func (s *ButtonSet) RefreshButtons() {
	for _, a := range s.table {
		if button := s.buttons[a.ID]; button != nil {
			button.SetEnabled(a.CanRun())
		}
	}
}
