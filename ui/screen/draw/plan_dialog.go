package draw

import (
	"slices"

	"spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

var errNoList = message.New("draw_screen.list_missing").ToError()

// newListPicker returns a picker that keeps its selection, starting with initialID if that list still exists.
// onSelected receives each list that the user selects or edits.
func newListPicker(library *lists.Library, initialID store.ListID, onSelected func(store.List)) *lists.Picker {
	var picker *lists.Picker
	selectList := func(l store.List) {
		picker.ShowSelection(l.ListInfo)
		onSelected(l)
	}
	picker = library.NewPicker(message.New("lists.choose"), selectList)
	picker.ExtraItems = append(picker.ExtraItems, widgets.NewMenuItem(message.New("draw_screen.edit_list"), func() {
		if picker.SelectedID != 0 {
			library.LoadList(picker.SelectedID, func(l store.List) { library.EditList(l, selectList) })
		}
	}))
	savedLists, _ := library.Env.Store.LoadListInfos() // The picker reports an error when it is opened.
	if i := slices.IndexFunc(savedLists, func(info store.ListInfo) bool { return info.ID == initialID }); i >= 0 {
		picker.ShowSelection(savedLists[i])
	}
	return picker
}

// submitPlan passes plan to the session, and closes dialog once that has accepted it.
func (s *drawScreen) submitPlan(dialog *dialogs.Dialog, plan session.Plan) error {
	s.confirmAbandoning(action.AdaptFunc(func() {
		s.session.SubmitPlan(plan, func(err error) { s.finishSubmission(dialog, plan, err) })
	}))
	return dialogs.ErrKeepOpen
}

// finishSubmission shows err, the result of submitting plan, in dialog or, if it is nil, closes dialog.
func (s *drawScreen) finishSubmission(dialog *dialogs.Dialog, plan session.Plan, err error) {
	dialog.CloseUnlessError(err)
	if err == nil {
		s.PreferStage()
	}
	if err == nil && plan.Purpose != session.PurposeRaffle {
		s.GoLive() // Any other plan is drawn at once.
	}
}
