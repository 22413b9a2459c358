package draw

import (
	"slices"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

var addedWitnessOptions = []widgets.Option[bool]{
	{Value: true, Label: message.New("raffle_dialog.add_witnessed")},
	{Value: false, Label: message.New("raffle_dialog.add_unwitnessed")},
}

// showAddPrizeDialog asks for a prize to add to the current raffle, for everyone or under a locked condition.
func (s *drawScreen) showAddPrizeDialog() {
	const (
		width         = 600
		quantityWidth = 90
	)
	conditions := s.session.ListConditions()
	isWitnessed := s.session.IsWitnessed()
	name := widgets.NewEntry("", message.New("raffle_dialog.add_name_placeholder"))
	quantity := widgets.NewEntry("1", message.Message{})
	conditionOptions := widgets.NewOptions(
		list.Condition.DescribeCondition,
		slices.Concat([]list.Condition{{}}, conditions)...)
	condition := widgets.NewSelect(conditionOptions, list.Condition{}, nil)
	isPrizeWitnessed := widgets.NewSegments(addedWitnessOptions, isWitnessed, nil)
	content := widgets.NewColumn(widgets.NewRow(
		widgets.NewExpander(widgets.NewField(message.New("raffle_dialog.prize"), name)),
		widgets.NewField(message.New("raffle_dialog.quantity"), widgets.NewFixedSize(quantityWidth, 0, quantity))))
	pictures := loadPrizePictures(s.Host)
	pictureField := s.Lists.NewPictureField(nil)
	name.OnChanged = func(text string) {
		if !pictureField.IsChanged {
			pictureField.ShowPicture(pictures.getPicture(list.NormalizeWhitespace(text)))
		}
	}
	content.Add(pictureField.Container)
	if len(conditions) > 0 {
		content.Add(widgets.NewField(message.New("raffle_dialog.eligible"), condition.Container))
	}
	if isWitnessed {
		content.Add(widgets.NewField(message.New("raffle_dialog.witness"), isPrizeWitnessed.Container))
		content.Add(widgets.NewWrappedText(message.New("raffle_dialog.add_hint"), widgets.StyleSmall, width))
	}
	dialog := &dialogs.Dialog{
		Title: message.New("raffle_dialog.add_title"), Width: width, Content: content, InitialFocus: name,
		ConfirmLabel: message.New("raffle_dialog.add_confirm"), OnDrop: pictureField.HandleDrop,
	}
	dialog.OnConfirm = func() error {
		prize := draw.Prize{Name: list.NormalizeWhitespace(name.Text), Condition: condition.GetValue()}
		if prize.Name == "" {
			return message.New("raffle_dialog.add_name_missing").ToError()
		}
		count, err := quantity.ParseCount(message.New("raffle_dialog.add_quantity_field"), draw.MaxPickCount)
		if err != nil {
			return err
		}
		prize.Quantity = int(count)
		if pictureField.IsChanged {
			pictures.setPicture(prize.Name, pictureField.GetPicture())
		}
		pictures.saveChanges(func() { s.session.AddPrize(prize, isPrizeWitnessed.GetValue(), dialog.CloseUnlessError) })
		return dialogs.ErrKeepOpen
	}
	s.Dialogs.ShowDialog(dialog)
}
