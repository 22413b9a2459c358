// Package itemsets holds the control that picks a show's set of items, and its dialogs.
package itemsets

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"spinoff/game/item"
	"spinoff/game/item/itemset"
	"spinoff/game/message"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// Field is a menu of the item sets above a description of the selected one. It never shows a price.
type Field struct {
	*fyne.Container
	host      *screen.Host
	onChanged func(item.Set)
	menu      *widgets.MenuButton
	summary   *widgets.Text

	selectedID   itemset.ID
	selectedName string
	selectedSet  item.Set
}

// NewField returns a field without a caption, which selects the set selected or, if that was deleted, the built-in
// one. It loads each set in a job, and then calls onChanged. The first call may precede the return of NewField.
func NewField(host *screen.Host, selected itemset.ID, onChanged func(item.Set)) *Field {
	f := &Field{host: host, onChanged: onChanged, selectedID: selected, summary: widgets.NewEmptyText(widgets.StyleSmall)}
	f.menu = widgets.NewMenuButton(message.New("items.built_in"), f.listMenuItems)
	f.Container = widgets.NewSpacedColumn(4, f.menu.Container, f.summary)
	f.selectSet(selected)
	return f
}

// GetSelectedID returns the ID of the set that onChanged last received.
func (f *Field) GetSelectedID() itemset.ID { return f.selectedID }

func (f *Field) selectSet(id itemset.ID) {
	env := f.host.Env
	var name string
	f.host.Jobs.LoadValue(message.New("items.opening"), func(ctx context.Context) (item.Set, error) {
		set, err := itemset.LoadSet(ctx, env.Store, env.Localizer, id)
		if errors.Is(err, itemset.ErrDeleted) {
			id = itemset.BuiltIn
			return itemset.LoadSet(ctx, env.Store, env.Localizer, id)
		}
		info, infoErr := env.Store.LoadListInfo(id)
		name = info.Name
		return set, errors.Join(err, infoErr)
	}, func(set item.Set) {
		f.selectedID, f.selectedName, f.selectedSet = id, name, set
		f.menu.SetLabel(message.Verbatim(name).Or(message.New("items.built_in")))
		f.summary.SetMessage(describeSet(set))
		f.onChanged(set)
	})
}

func describeSet(set item.Set) message.Message {
	prices := message.New("items.prices_in").With("Symbol", set.Currency.GetSymbol())
	switch {
	case set.HasMadeUpPrices:
		prices = message.New("items.prices_made_up").With("Symbol", set.Currency.GetSymbol())
	case set.Currency.GetSymbol() == "":
		prices = message.New("items.prices_without_currency")
	}
	return message.Join(" · ", message.New("items.item_count").With("Count", len(set.Items)),
		message.New("items.picture_count").With("Count", len(set.Pictures)), prices)
}

func (f *Field) listMenuItems() []*fyne.MenuItem {
	infos, err := f.host.Env.Store.LoadItemSetInfos()
	if err != nil {
		f.host.Dialogs.ReportResult(err)
		return nil
	}
	menuItems := []*fyne.MenuItem{f.newSetItem(itemset.BuiltIn, message.New("items.built_in"))}
	for _, info := range infos {
		label := message.New("lists.picker_item").
			With("Name", widgets.TruncateText(info.Name, 32)).
			With("Size", info.EntryCount)
		menuItems = append(menuItems, f.newSetItem(info.ID, label))
	}
	menuItems = append(menuItems, fyne.NewMenuItemSeparator(),
		widgets.NewMenuItem(message.New("items.open_file"), func() {
			f.host.Files.OpenFile(message.New("items.open_title"), f.OpenFile)
		}),
		widgets.NewMenuItem(message.New("items.paste"), f.pasteRows))
	if f.selectedID == itemset.BuiltIn {
		return menuItems
	}
	return append(menuItems, fyne.NewMenuItemSeparator(),
		widgets.NewMenuItem(message.New("items.replace"), f.chooseReplacement),
		widgets.NewMenuItem(message.New("pictures.from_directory"), func() {
			f.host.Lists.ChoosePictureDirectory(f.newPictureTargets())
		}),
		widgets.NewMenuItem(message.New("items.change_currency"), f.showCurrencyPrompt),
		widgets.NewMenuItem(message.New("items.delete"), f.confirmDeletion))
}

func (f *Field) newSetItem(id itemset.ID, label message.Message) *fyne.MenuItem {
	menuItem := widgets.NewMenuItem(label, func() { f.selectSet(id) })
	menuItem.Checked = id == f.selectedID
	return menuItem
}
