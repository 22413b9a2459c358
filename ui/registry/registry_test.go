package registry

import (
	"slices"
	"testing"

	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/screen"
)

func TestPersistedIDsAreUnchanged(t *testing.T) {
	var screenIDs []screen.ID
	var kinds []store.Kind
	for _, definition := range Screens {
		screenIDs = append(screenIDs, definition.ID)
		for _, handler := range definition.History {
			kinds = append(kinds, handler.Kind)
		}
	}
	for _, id := range []screen.ID{"showdown", "spin", "wheel", "draw", "guess", "odds", "history"} {
		if !slices.Contains(screenIDs, id) {
			t.Errorf("screen %q is not registered", id)
		}
	}
	for _, kind := range []store.Kind{"showdown", "tournament", "spin", "wheel", "draw", "guess", "lesson"} {
		if !slices.Contains(kinds, kind) {
			t.Errorf("kind %q has no history handler", kind)
		}
	}
}

func TestDefinitionsAreConsistent(t *testing.T) {
	for _, definition := range Screens {
		// A screen without displays may still have a layout, for its slides.
		hasStage := slices.Contains(definition.DisplayIDs, display.Stage)
		if len(definition.DisplayIDs) > 0 && hasStage != (len(definition.StageLayouts) > 0) {
			t.Errorf("%s: StageLayouts does not match DisplayIDs", definition.ID)
		}
		for _, id := range definition.DisplayIDs {
			if !slices.ContainsFunc(Displays, func(d Display) bool { return d.ID == id }) {
				t.Errorf("%s: display %q is not registered", definition.ID, id)
			}
		}
		if _, ok := definition.Prototype.(screen.TeamReceiver); ok == definition.ReceiveTeamsLabel.IsZero() {
			t.Errorf("%s: ReceiveTeamsLabel does not match the screen's methods", definition.ID)
		}
		seen := map[action.ID]bool{}
		for _, a := range definition.Prototype.ListActions() {
			if seen[a.ID] || a.RunAction == nil {
				t.Errorf("%s: action %q is repeated or has no RunAction", definition.ID, a.ID)
			}
			seen[a.ID] = true
		}
	}
}
