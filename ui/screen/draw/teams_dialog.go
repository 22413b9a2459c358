package draw

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"fyne.io/fyne/v2"

	"spinoff/game/draw/session"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/teams"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

const teamsDialogWidth = 500

type splitMode uint8

const (
	splitBySize splitMode = iota
	splitByCount
	shuffleOnly
)

var splitOptions = []widgets.Option[splitMode]{
	{Value: splitBySize, Label: message.New("draw_screen.split_by_size")},
	{Value: splitByCount, Label: message.New("draw_screen.split_by_count")},
	{Value: shuffleOnly, Label: message.New("draw_screen.shuffle_only")},
}

// teamsDialog may be seen by the room, so it looks the same whatever rules and balance a class has.
type teamsDialog struct {
	screen *drawScreen
	dialog *dialogs.Dialog
	picker *lists.Picker
	mode   *widgets.Segments[splitMode]
	number *widgets.Entry

	// options are hidden until moreButton is pressed, unless the class seeks new partners.
	options     *fyne.Container
	moreButton  *widgets.Button
	isExpanded  bool
	newPartners *widgets.Check
	roundCount  *widgets.Entry
	// savedSettings are those of the selected list.
	savedSettings teamsession.Settings
}

// ShowTeamsDialog implements screen.TeamMaker. If listID is 0, it suggests the list of the last teams.
func (s *drawScreen) ShowTeamsDialog(listID store.ListID) {
	lastPlan := s.session.GetLastPlan(session.PurposeTeams)
	d := &teamsDialog{
		screen:      s,
		number:      widgets.NewEntry(strconv.Itoa(cmp.Or(lastPlan.TeamCountOrSize, 3)), message.Message{}),
		newPartners: widgets.NewCheck(message.New("teams_screen.new_partners"), false, nil),
		roundCount:  widgets.NewEntry("1", message.Message{}),
	}
	initialMode := splitBySize
	if lastPlan.TeamCountOrSize > 0 && !lastPlan.IsBySize {
		initialMode = splitByCount
	}
	d.mode = widgets.NewSegments(splitOptions, initialMode, func(splitMode) { d.refreshControls() })
	d.picker = newListPicker(s.Lists, cmp.Or(listID, lastPlan.ListID, s.Lists.LastUsedID), func(store.List) {
		d.dialog.SetError(d.loadSettings())
	})
	d.moreButton = widgets.NewButton(message.New("teams_screen.more"), func() {
		d.isExpanded = true
		d.refreshControls()
	})
	d.options = d.newOptions()
	d.dialog = &dialogs.Dialog{
		Title: message.New("draw_screen.teams_title"), Width: teamsDialogWidth, InitialFocus: d.number,
		Content: widgets.NewColumn(
			widgets.NewField(message.New("draw_screen.list_field"), d.picker.Container),
			widgets.NewRow(widgets.NewExpander(d.mode.Container), widgets.NewFixedSize(80, 0, d.number)),
			widgets.NewWrappedText(message.New("draw_screen.teams_hint"), widgets.StyleSmall, teamsDialogWidth),
			d.options),
		ExtraButtons: []fyne.CanvasObject{d.moreButton},
		ConfirmLabel: message.New("draw_screen.teams_confirm"), OnConfirm: d.confirmDialog,
	}
	err := d.loadSettings()
	s.Dialogs.ShowDialog(d.dialog)
	s.Dialogs.ReportResult(err)
}

func (d *teamsDialog) newOptions() *fyne.Container {
	const hintWidth = teamsDialogWidth - 2*widgets.CardPadding
	newListButton := func(label message.Message, run func() error) *widgets.Button {
		return widgets.NewButton(label, func() { d.runUnlocked(run) })
	}
	return widgets.NewCard(widgets.NewColumn(
		widgets.NewRow(widgets.NewExpander(d.newPartners),
			widgets.NewLabel(message.New("teams_screen.rounds"), widgets.StyleBody), widgets.NewFixedSize(70, 0, d.roundCount)),
		widgets.NewWrappedText(message.New("teams_screen.options_hint"), widgets.StyleSmall, hintWidth),
		widgets.NewEqualRow(
			newListButton(message.New("teams_screen.rules"), d.showRules),
			newListButton(message.New("teams_screen.forget"), d.confirmForgetting))))
}

// loadSettings reads the settings of the selected list.
func (d *teamsDialog) loadSettings() (err error) {
	d.savedSettings, err = teamsession.LoadSettings(d.screen.Env.Store, d.picker.SelectedID)
	d.newPartners.SetValue(d.savedSettings.SeeksNewPartners)
	d.isExpanded = d.isExpanded || d.savedSettings.SeeksNewPartners
	d.refreshControls()
	return err
}

func (d *teamsDialog) refreshControls() {
	makesTeams := d.mode.GetValue() != shuffleOnly
	widgets.SetVisible(makesTeams, d.number)
	widgets.SetVisible(makesTeams && d.isExpanded, d.options)
	widgets.SetVisible(makesTeams && !d.isExpanded, d.moreButton)
}

// runUnlocked calls run once the selected list is unlocked, and shows its error.
func (d *teamsDialog) runUnlocked(run func() error) {
	if d.picker.SelectedID == 0 {
		d.dialog.SetError(errNoList)
		return
	}
	d.dialog.SetError(nil)
	d.screen.Lists.RequireUnlocked(d.picker.SelectedID, func() {
		if err := run(); err != nil {
			d.dialog.SetError(err)
		}
	})
}

func (d *teamsDialog) parseSplit() (teams.Split, error) {
	number, err := d.number.ParseCount(message.New("draw_screen.number_field"), list.MaxEntryCount)
	return teams.Split{Number: int(number), IsBySize: d.mode.GetValue() == splitBySize}, err
}

func (d *teamsDialog) showRules() error {
	split, err := d.parseSplit()
	if err == nil {
		showRulesDialog(d.screen.Host, d.picker.SelectedID, split)
	}
	return err
}

func (d *teamsDialog) confirmForgetting() error {
	host, listID := d.screen.Host, d.picker.SelectedID
	title := message.New("teams_screen.forget_title")
	host.Jobs.LoadValue(title, func(context.Context) (int, error) {
		history, err := teamsession.LoadPartnerHistory(host.Env.Store, listID, 0)
		return len(history.ListRounds()), err
	}, func(roundCount int) {
		if roundCount == 0 {
			host.Dialogs.ShowMessage(title, message.New("teams_screen.nothing_to_forget"))
			return
		}
		host.Dialogs.ShowConfirmation(title, message.New("teams_screen.forget_text").With("Count", roundCount),
			message.New("teams_screen.forget_confirm"),
			func() error { return teamsession.ClearPartnerHistory(host.Env.Store, listID) })
	})
	return nil
}

func (d *teamsDialog) confirmDialog() error {
	if d.mode.GetValue() != shuffleOnly {
		d.runUnlocked(d.submitTeams)
		return dialogs.ErrKeepOpen
	}
	if d.picker.SelectedID == 0 {
		return errNoList
	}
	title := widgets.FormatMessage(message.New("draw_screen.shuffle_default_title"))
	return d.screen.submitPlan(d.dialog,
		session.Plan{Purpose: session.PurposeShuffle, Title: title, ListID: d.picker.SelectedID})
}

func (d *teamsDialog) submitTeams() error {
	s := d.screen
	split, splitErr := d.parseSplit()
	roundCount, roundsErr := d.roundCount.ParseCount(message.New("teams_screen.rounds_field"), teams.MaxRoundCount)
	if err := cmp.Or(splitErr, roundsErr); err != nil {
		return err
	}
	if seeksNewPartners := d.newPartners.Checked; seeksNewPartners != d.savedSettings.SeeksNewPartners {
		change := func(settings *teamsession.Settings) { settings.SeeksNewPartners = seeksNewPartners }
		if err := teamsession.SaveSettings(s.Env.Store, d.picker.SelectedID, change); err != nil {
			return err
		}
		change(&d.savedSettings)
	}
	plan := session.Plan{
		Purpose: session.PurposeTeams, Title: widgets.FormatMessage(message.New("teams.title")),
		ListID: d.picker.SelectedID, TeamCountOrSize: split.Number, IsBySize: split.IsBySize,
	}
	s.confirmAbandoning(action.AdaptFunc(func() {
		s.session.SubmitTeams(plan, int(roundCount), func(err error) {
			if errors.Is(err, teamsession.ErrRulesUnmet) {
				d.isExpanded = true
				d.refreshControls()
			}
			s.finishSubmission(d.dialog, plan, err)
		})
	}))
	return nil
}
