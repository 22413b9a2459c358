package itemsets

import (
	"strings"

	"spinoff/game"
	"spinoff/game/item/itemset"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/ui/action"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

// commitChange calls change for the selected set in a job, and then loads that set again.
func (f *Field) commitChange(change func(itemset.ID) error) {
	id := f.selectedID
	f.host.Jobs.RunJob(game.Job{
		Title:     message.New("dialogs.saving"),
		Commit:    func() error { return change(id) },
		OnSuccess: func() { f.selectSet(id) },
	})
}

// newPictureTargets returns the items of the selected set as entries, without their prices.
func (f *Field) newPictureTargets() lists.PictureTargets {
	targets := list.List{Statuses: make([]list.EntryStatus, len(f.selectedSet.Items)), Pictures: list.Pictures{}}
	for _, current := range f.selectedSet.Items {
		targets.Entries = append(targets.Entries, list.Entry{ID: list.EntryID(current.ID), Name: current.Name, Weight: 1})
	}
	for id, stored := range f.selectedSet.Pictures {
		targets.Pictures[list.EntryID(id)] = stored
	}
	return lists.PictureTargets{List: targets, OnAssign: func(changes list.Pictures) {
		f.commitChange(func(id itemset.ID) error { return f.host.Env.Store.SaveEntryPictures(id, changes) })
	}}
}

func (f *Field) showCurrencyPrompt() {
	const exampleAmount = 1
	entry := widgets.NewEntry(widgets.FormatMessage(f.selectedSet.Currency.FormatAmount(exampleAmount)), message.Message{})
	f.host.Dialogs.ShowPrompt(message.New("items.currency_title"), message.New("items.currency_text"),
		message.New("dialogs.save"), entry, func(text string) error {
			currency, err := parseCurrency(strings.TrimSpace(text))
			if err == nil {
				f.commitChange(func(id itemset.ID) error { return itemset.SaveCurrency(f.host.Env.Store, id, currency) })
			}
			return err
		})
}

// parseCurrency returns the currency of text, which is a symbol or an amount.
func parseCurrency(text string) (money.Currency, error) {
	if text == "" || money.IsSymbol(text) {
		return money.NewCurrency(text), nil
	}
	if literal, ok := money.ParseLiteral(text); ok {
		return literal.Currency, nil
	}
	return money.Currency{}, message.New("items.currency_unknown").ToError()
}

func (f *Field) confirmDeletion() {
	text := message.New("items.delete_text").With("Name", message.Verbatim(f.selectedName))
	f.host.Dialogs.ShowConfirmation(message.New("items.delete_title"), text, message.New("items.delete_confirm"),
		action.AdaptFunc(func() { f.commitChange(f.host.Env.Store.DeleteList) }))
}
