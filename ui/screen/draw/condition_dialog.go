package draw

import (
	"slices"
	"strings"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

const (
	conditionDialogWidth = 620
	// maxMenuValueCount limits the values of a column that is offered in the menu.
	maxMenuValueCount = 500
)

var negationOptions = []widgets.Option[bool]{
	{Value: false, Label: message.New("raffle_dialog.operator_equals")},
	{Value: true, Label: message.New("raffle_dialog.operator_differs")},
}

// conditionEditor sets the condition of one prize after another from menus.
type conditionEditor struct {
	summary    poolSummary
	prizes     []draw.Prize
	dialog     *dialogs.Dialog
	prizeIndex *widgets.Select[int]
	// column has the empty value for everyone.
	column, value *widgets.Select[string]
	isNegated     *widgets.Segments[bool]
	status        *widgets.Text
}

// listMenuColumns returns the names of the columns whose values fit in a menu, and that a condition can name.
func (p poolSummary) listMenuColumns() (names []string) {
	for _, column := range p.list.columns {
		hasOperator := strings.Contains(column.name, "=") || strings.HasSuffix(column.name, "!")
		if len(column.values) > 0 && len(column.values) <= maxMenuValueCount && !hasOperator {
			names = append(names, column.name)
		}
	}
	return names
}

// describeMissingColumns returns why no condition can be chosen, or the empty text.
func (p poolSummary) describeMissingColumns() message.Message {
	switch {
	case p.list == nil:
		return message.New("raffle_dialog.condition_without_list")
	case len(p.list.columns) == 0:
		return message.New("raffle_dialog.no_columns")
	case len(p.listMenuColumns()) == 0:
		return message.New("raffle_dialog.too_many_values")
	}
	return message.Message{}
}

// showConditionDialog modifies the conditions of prizes, and passes them to onConfirm.
func showConditionDialog(
	stack *dialogs.Stack, summary poolSummary, prizes []draw.Prize, onConfirm func([]draw.Prize) error,
) {
	title := message.New("raffle_dialog.eligible")
	if reason := summary.describeMissingColumns(); !reason.IsZero() {
		stack.ShowMessage(title, reason)
		return
	}
	e := &conditionEditor{summary: summary, prizes: prizes, status: widgets.NewEmptyText(widgets.StyleStrong)}
	var prizeOptions []widgets.Option[int]
	for index, prize := range prizes {
		label := message.Join(". ", message.Integer(index+1), describePrizeName(prize))
		prizeOptions = append(prizeOptions, widgets.Option[int]{Value: index, Label: label})
	}
	columnOptions := widgets.NewOptions(func(name string) message.Message {
		return message.Verbatim(name).Or(message.New("list.no_condition"))
	}, slices.Insert(summary.listMenuColumns(), 0, "")...)
	e.prizeIndex = widgets.NewSelect(prizeOptions, 0, e.selectPrize)
	e.column = widgets.NewSelect(columnOptions, "", func(name string) {
		e.offerValues(name, func(value string) bool { return value != "" })
		e.updateCondition()
	})
	e.isNegated = widgets.NewSegments(negationOptions, false, func(bool) { e.updateCondition() })
	e.value = widgets.NewSelect(widgets.NewOptions(list.DescribeValue, ""), "", func(string) { e.updateCondition() })
	hint := message.New("raffle_dialog.condition_hint")
	if summary.ticketCount > 0 {
		hint = message.Join(" ", hint, message.New("raffle_dialog.condition_tickets_hint"))
	}
	e.dialog = &dialogs.Dialog{
		Title: title, Width: conditionDialogWidth, ConfirmLabel: message.New("raffle_dialog.condition_confirm"),
		Content: widgets.NewColumn(
			widgets.NewField(message.New("raffle_dialog.prize"), e.prizeIndex.Container),
			widgets.NewField(message.New("raffle_dialog.condition_field"),
				widgets.NewEqualRow(e.column.Container, e.isNegated.Container, e.value.Container)),
			e.status, widgets.NewWrappedText(hint, widgets.StyleSmall, conditionDialogWidth)),
		OnConfirm: func() error { return onConfirm(prizes) },
	}
	e.selectPrize(0)
	stack.ShowDialog(e.dialog)
}

// selectPrize shows the condition of the prize at prizeIndex, which it leaves as it is.
func (e *conditionEditor) selectPrize(prizeIndex int) {
	condition := e.prizes[prizeIndex].Condition
	column, _ := e.summary.findColumn(condition.Column)
	if !slices.Contains(e.summary.listMenuColumns(), column.name) {
		column = columnSummary{}
	}
	e.column.SetValue(column.name)
	e.isNegated.SetValue(condition.IsNegated)
	e.offerValues(column.name, list.Condition{Value: condition.Value}.Matches)
	e.refreshStatus()
}

// offerValues offers the values of the column columnName, and selects the first that satisfies isSelected, if any.
func (e *conditionEditor) offerValues(columnName string, isSelected func(value string) bool) {
	widgets.SetVisible(columnName != "", e.isNegated.Container, e.value.Container)
	if column, isFound := e.summary.findColumn(columnName); isFound {
		selectedIndex := max(slices.IndexFunc(column.values, isSelected), 0)
		e.value.ReplaceOptions(widgets.NewOptions(list.DescribeValue, column.values...), column.values[selectedIndex])
	}
}

func (e *conditionEditor) updateCondition() {
	var condition list.Condition
	if e.column.GetValue() != "" {
		condition = list.Condition{
			Column: e.column.GetValue(), Value: e.value.GetValue(), IsNegated: e.isNegated.GetValue(),
		}
	}
	e.prizes[e.prizeIndex.GetValue()].Condition = condition
	e.refreshStatus()
}

func (e *conditionEditor) refreshStatus() {
	condition := e.prizes[e.prizeIndex.GetValue()].Condition
	var count message.Message
	if eligibleCount, isKnown := e.summary.countEligible(condition); isKnown {
		count = message.New("raffle_dialog.eligible_count").With("Count", eligibleCount)
	}
	e.status.SetMessage(message.Labelled(condition.DescribeCondition(), count))
	e.dialog.FitToContent()
}
