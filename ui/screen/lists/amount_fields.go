package lists

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/format"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// amountFields are the text fields for the weight, the stock and the win count of an entry.
type amountFields struct {
	weight, stock, winCount *widgets.Entry
}

// entryAmounts are the parsed values of amountFields.
type entryAmounts struct {
	weight   float64
	stock    list.Stock
	winCount int
}

func newAmountFields(l list.List, entryIndex int) amountFields {
	stock := l.GetStock(entryIndex)
	var weightText, stockText, winCountText string
	if !stock.IsWeight {
		weightText = formatWeight(l.Entries[entryIndex].Weight)
	}
	if stock.Total > 0 {
		stockText = strconv.Itoa(int(stock.Total))
	}
	if winCount := l.CountWins(entryIndex); winCount > 0 {
		winCountText = strconv.Itoa(winCount)
	}
	return amountFields{
		weight:   widgets.NewEntry(weightText, message.New("lists.weight_placeholder")),
		stock:    widgets.NewEntry(stockText, message.New("lists.stock_placeholder")),
		winCount: widgets.NewEntry(winCountText, message.Integer(0)),
	}
}

// newStockRow returns the fields for stock. The win count applies only while a stock is typed.
func (f amountFields) newStockRow() fyne.CanvasObject {
	f.stock.OnChanged = func(text string) {
		if strings.TrimSpace(text) == "" {
			f.winCount.Disable()
		} else {
			f.winCount.Enable()
		}
	}
	f.stock.OnChanged(f.stock.Text)
	return widgets.NewRow(
		widgets.NewFixedSize(100, 0, widgets.NewField(message.New("lists.column_stock"), f.stock)),
		widgets.NewFixedSize(100, 0, widgets.NewField(message.New("lists.win_count"), f.winCount)),
		widgets.NewExpander(widgets.NewWrappedText(message.New("lists.stock_hint"), widgets.StyleSmall, 240)))
}

// parseAmounts treats an empty weight beside a stock as list.Stock.IsWeight.
func (f amountFields) parseAmounts() (amounts entryAmounts, err error) {
	if strings.TrimSpace(f.stock.Text) != "" {
		total, err := list.ParseStock(widgets.NormalizeNumber(f.stock.Text))
		if err != nil {
			return entryAmounts{}, err
		}
		if total == 0 {
			return entryAmounts{}, message.New("lists.stock_zero").ToError()
		}
		amounts.stock = list.Stock{Total: uint32(total), IsWeight: strings.TrimSpace(f.weight.Text) == ""}
		amounts.winCount, err = list.ParseStock(cmp.Or(strings.TrimSpace(widgets.NormalizeNumber(f.winCount.Text)), "0"))
		if err != nil {
			return entryAmounts{}, message.New("lists.win_count_invalid").ToError()
		}
	}
	amounts.weight, err = list.ParseWeight(cmp.Or(strings.TrimSpace(widgets.NormalizeNumber(f.weight.Text)), "1"))
	return amounts, err
}

// formatWeight returns weight without loss of precision, with the locale's decimal separator.
func formatWeight(weight float64) string {
	return format.LocalizeDecimal(list.FormatWeight(weight), widgets.GetLocalizer())
}
