package draw

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/teams"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const (
	rulesDialogWidth = 820
	ruleRowHeight    = 40
	// maxClashLength keeps the dialog within the smallest window. Every clashing rule is also marked in the list.
	maxClashLength = 330
)

var ruleKindLabels = map[teams.RuleKind]message.Message{
	teams.KeepApart: message.New("teams_screen.apart"), teams.KeepTogether: message.New("teams_screen.together"),
}

// rulesDialog is the only view of a class's rules and balance. It changes nothing until it is confirmed.
type rulesDialog struct {
	host     *screen.Host
	class    store.List
	split    teams.Split
	settings teamsession.Settings
	// clashingIndexes are the rules that the last validation found to clash.
	clashingIndexes []int

	dialog        *dialogs.Dialog
	people        *personSelector
	ruleRows      *widgets.List
	balanceButton *widgets.MenuButton
}

// showRulesDialog opens the rules of the list listID, and validates them for split.
func showRulesDialog(host *screen.Host, listID store.ListID, split teams.Split) {
	d := &rulesDialog{host: host, split: split}
	host.Jobs.RunJob(game.Job{
		Title: message.New("teams_screen.checking_rules"),
		Prepare: func(context.Context) (err error) {
			if d.class, err = host.Env.Store.LoadList(listID); err != nil {
				return err
			}
			// The class is only displayed here, so its namesakes are numbered as on the wheel.
			d.class.List = d.class.ReplaceNames(list.NumberNamesakes(d.class.Entries))
			d.settings, err = teamsession.LoadSettings(host.Env.Store, listID)
			d.settings = d.settings.RestrictToList(d.class.List)
			if err != nil || len(d.settings.Rules)+len(d.settings.BalancedColumns) > 0 {
				return err // Saved settings stay removable after the list has grown beyond the limit.
			}
			return teams.ValidatePersonCount(len(d.class.ListPresentNames()))
		},
		OnSuccess: func() {
			d.showDialog()
			d.validateRules(func() {})
		},
	})
}

func (d *rulesDialog) showDialog() {
	const peopleWidth, rowCount = 300, 6
	d.people = newPersonSelector(d.class.Entries, nil, rowCount)
	d.people.onToggled = d.focusSearch
	d.ruleRows = widgets.NewList(ruleRowHeight, message.New("teams_screen.no_rules"), d.newRuleRow)
	d.ruleRows.SetRowCount(len(d.settings.Rules))
	d.balanceButton = widgets.NewMenuButton(d.describeBalance(), d.listBalanceItems)
	var balance fyne.CanvasObject = d.balanceButton.Container
	if len(d.class.Attributes) == 0 {
		balance = widgets.NewWrappedText(
			message.New("teams_screen.no_columns"), widgets.StyleSmall, rulesDialogWidth-peopleWidth-2*widgets.Gap)
	}
	addButtons := widgets.NewEqualRow(
		widgets.NewButton(message.New("teams_screen.keep_apart"), func() { d.addRule(teams.KeepApart) }),
		widgets.NewButton(message.New("teams_screen.keep_together"), func() { d.addRule(teams.KeepTogether) }))
	d.dialog = d.host.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("teams_screen.rules_title").With("Name", d.class.Name), Width: rulesDialogWidth,
		Content: widgets.NewColumn(
			widgets.NewWrappedText(message.New("teams_screen.rules_hint"), widgets.StyleSmall, rulesDialogWidth),
			widgets.NewSpacedRow(2*widgets.Gap,
				widgets.NewFixedSize(peopleWidth, 0, widgets.NewColumn(d.people.container, addButtons)),
				widgets.NewExpander(widgets.NewColumn(
					widgets.NewExpander(widgets.NewCard(d.ruleRows)),
					widgets.NewField(message.New("teams_screen.balance"), balance))))),
		InitialFocus: d.people.search, OnKey: d.people.rows.HandleKey,
		ConfirmLabel: message.New("teams_screen.save_rules"), OnConfirm: d.confirmDialog,
	})
}

func (d *rulesDialog) newRuleRow() (fyne.CanvasObject, func(int)) {
	const kindWidth, namesWidth, maxNameCount = 70, 310, 8
	kind := widgets.NewEmptyText(widgets.StyleStrong)
	names := widgets.NewParagraph(widgets.StyleBody.WithSize(13), namesWidth)
	names.MaxLineCount = 2
	remove := widgets.NewButton(message.New("teams_screen.remove_rule"), nil).WithImportance(widget.LowImportance)
	centeredNames := widgets.NewSpacedColumn(0, widgets.NewExpander(), names.Container, widgets.NewExpander())
	row := widgets.NewRow(widgets.NewFixedSize(kindWidth, 0, kind), widgets.NewExpander(centeredNames), remove)
	return row, func(ruleIndex int) {
		rule := d.settings.Rules[ruleIndex]
		style := widgets.StyleStrong.WithSize(13)
		if slices.Contains(d.clashingIndexes, ruleIndex) {
			style = style.WithColor(widgets.ColorError)
		}
		kind.SetStyledMessage(ruleKindLabels[rule.Kind], style)
		names.SetMessage(rule.DescribePeople(d.class.List, maxNameCount))
		widgets.UpdateLayout(row)
		remove.OnTapped = func() { d.setRules(slices.Delete(slices.Clone(d.settings.Rules), ruleIndex, ruleIndex+1)) }
	}
}

func (d *rulesDialog) addRule(kind teams.RuleKind) {
	d.focusSearch()
	rule := teams.Rule{Kind: kind, IDs: slices.Sorted(slices.Values(d.people.selectedIDs))}
	if len(rule.IDs) < 2 {
		d.dialog.SetError(message.New("teams_screen.too_few_selected").ToError())
		return
	}
	d.people.clearSelection()
	isDuplicate := func(other teams.Rule) bool { return other.Kind == kind && slices.Equal(other.IDs, rule.IDs) }
	d.setRules(append(slices.DeleteFunc(slices.Clone(d.settings.Rules), isDuplicate), rule))
	d.ruleRows.RevealRow(len(d.settings.Rules) - 1)
}

func (d *rulesDialog) setRules(rules []teams.Rule) {
	d.focusSearch()
	d.settings.Rules = rules
	d.showClash(nil)
	d.validateRules(func() {})
}

// focusSearch must follow each click, or a typed name and its Enter would confirm the dialog.
func (d *rulesDialog) focusSearch() { d.host.Dialogs.GetCanvas().Focus(d.people.search) }

// showClash shows err, and marks its rules if it is a teams.ClashError. err may be nil.
func (d *rulesDialog) showClash(err error) {
	d.clashingIndexes = nil
	if clash, isClash := errors.AsType[*teams.ClashError](err); isClash {
		d.clashingIndexes = clash.RuleIndexes
		err = message.Verbatim(widgets.TruncateText(widgets.FormatMessage(clash.GetMessage()), maxClashLength)).ToError()
	}
	d.ruleRows.SetRowCount(len(d.settings.Rules))
	d.dialog.SetError(err)
}

// validateRules starts a job that shows a clash of the rules, or else calls onAccepted.
// Any other failure is left to the making of teams, which reports it.
func (d *rulesDialog) validateRules(onAccepted func()) {
	request := teams.Request{List: d.class.List, Split: d.split, RoundCount: 1, Rules: d.settings.Rules}
	random := teamsession.NewRandom(d.host.Env)
	d.host.Jobs.LoadValue(
		message.New("teams_screen.checking_rules"),
		func(ctx context.Context) (*teams.ClashError, error) {
			clash, _ := errors.AsType[*teams.ClashError](teams.ValidateRules(ctx, request, random))
			return clash, ctx.Err()
		},
		func(clash *teams.ClashError) {
			if clash == nil {
				onAccepted()
				return
			}
			d.showClash(clash)
			d.ruleRows.RevealRow(clash.RuleIndexes[0])
		},
	)
}

func (d *rulesDialog) describeBalance() message.Message {
	return message.List(message.Names(d.settings.BalancedColumns)).Or(message.New("teams_screen.no_balance"))
}

// listBalanceItems returns an item that toggles each kept column.
func (d *rulesDialog) listBalanceItems() (items []*fyne.MenuItem) {
	for _, name := range d.class.ListAttributeNames() {
		isSameColumn := list.Condition{Value: name}.Matches
		isBalanced := slices.ContainsFunc(d.settings.BalancedColumns, isSameColumn)
		item := widgets.NewMenuItem(message.Verbatim(name), func() {
			d.settings.BalancedColumns = slices.DeleteFunc(d.settings.BalancedColumns, isSameColumn)
			if !isBalanced {
				d.settings.BalancedColumns = append(d.settings.BalancedColumns, name)
			}
			d.balanceButton.SetLabel(d.describeBalance())
			d.focusSearch()
		})
		item.Checked = isBalanced
		items = append(items, item)
	}
	return items
}

func (d *rulesDialog) confirmDialog() error {
	if len(d.people.selectedIDs) > 1 {
		return message.New("teams_screen.rule_unfinished").ToError()
	}
	d.validateRules(func() {
		d.dialog.CloseUnlessError(teamsession.SaveSettings(d.host.Env.Store, d.class.ID, func(saved *teamsession.Settings) {
			saved.Rules, saved.BalancedColumns = d.settings.Rules, d.settings.BalancedColumns
		}))
	})
	return dialogs.ErrKeepOpen
}
