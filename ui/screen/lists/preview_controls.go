package lists

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// maxListedColumnCount limits the columns that a menu of the preview offers.
const maxListedColumnCount = 200

// newControls returns a control for each option. Each is visible only while its option applies to the source.
func (p *preview) newControls() fyne.CanvasObject {
	hasColumns := func() bool { return len(p.result.Columns) > 0 }
	isTable := func() bool { return p.result.IsTable }
	return widgets.NewSpacedColumn(6,
		p.showWhile(func() bool { return len(p.result.SheetNames) > 1 }, p.newSheetField()),
		p.showWhile(func() bool { return p.result.IsLegacyEncoding || p.options.Encoding != "" }, p.newEncodingField()),
		p.showWhile(func() bool { return isTable() && p.result.Options.StacksNameColumns != importer.ToggleYes },
			p.newNameFields()),
		p.showWhile(func() bool { return len(p.result.Columns) > 1 }, widgets.NewEqualRow(
			p.newWeightField(), p.showWhile(isTable, p.newIDField()))),
		p.showWhile(func() bool {
			hasNumbers := isColumn(p.result.Options.WeightColumn) || isColumn(p.result.Options.StockColumn)
			return len(p.result.Columns) == 2 && hasNumbers
		}, p.newStockCheck()),
		p.showWhile(func() bool { return len(p.result.Columns) > 2 }, p.newStockField()),
		p.showWhile(isTable, widgets.NewEqualRow(p.newKeptColumnsField(), p.newRowFilterField())),
		p.showWhile(hasColumns, p.newChecks()))
}

// showWhile makes object visible whenever isApplicable holds for the result, and returns it.
func (p *preview) showWhile(isApplicable func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	p.controlUpdaters = append(p.controlUpdaters, func() { widgets.SetVisible(isApplicable(), object) })
	return object
}

// newSelectField returns a drop-down list whose choices and value getState takes from the result.
func (p *preview) newSelectField[T comparable](
	caption message.Message, getState func() ([]widgets.Option[T], T), apply func(*importer.Options, T),
) fyne.CanvasObject {
	choices, value := getState()
	selector := widgets.NewSelect(choices, value, func(value T) {
		p.changeOptions(func(options *importer.Options) { apply(options, value) })
	})
	p.controlUpdaters = append(p.controlUpdaters, func() { selector.ReplaceOptions(getState()) })
	return widgets.NewField(caption, selector.Container)
}

// resetColumns keeps only the options that select the grid, as the others refer to its columns.
func resetColumns(options *importer.Options) {
	*options = importer.Options{
		Sheet: options.Sheet, Encoding: options.Encoding, SplitsLines: options.SplitsLines, IsLiteral: options.IsLiteral,
	}
}

func (p *preview) newSheetField() fyne.CanvasObject {
	return p.newSelectField(message.New("lists.sheet"), func() ([]widgets.Option[string], string) {
		return widgets.NewOptions(message.Name, p.result.SheetNames...), p.result.Options.Sheet
	}, func(options *importer.Options, sheet string) { *options = importer.Options{Sheet: sheet} })
}

func (p *preview) newEncodingField() fyne.CanvasObject {
	return p.newSelectField(message.New("lists.encoding"), func() ([]widgets.Option[string], string) {
		encodings, current := importer.CommonEncodings, p.result.Options.Encoding
		if current != "" && !slices.Contains(encodings, current) {
			encodings = slices.Concat([]string{current}, encodings)
		}
		return widgets.NewOptions(describeEncoding, encodings...), current
	}, func(options *importer.Options, encoding string) {
		options.Encoding = encoding
		// Conditions hold decoded text, whereas columns are selected by index.
		options.Conditions = nil
		options.IgnoresStatus = false
	})
}

// encodingScripts names the writing system of each encoding that a user may have to choose.
var encodingScripts = map[string]message.Message{
	"utf-8":        message.New("lists.script_any"),
	"utf-16le":     message.New("lists.script_any"),
	"utf-16be":     message.New("lists.script_any"),
	"windows-1252": message.New("lists.script_western"),
	"macintosh":    message.New("lists.script_western"),
	"windows-1250": message.New("lists.script_central_european"),
	"windows-1251": message.New("lists.script_cyrillic"),
	"koi8-r":       message.New("lists.script_cyrillic"),
	"windows-1253": message.New("lists.script_greek"),
	"windows-1254": message.New("lists.script_turkish"),
	"windows-1255": message.New("lists.script_hebrew"),
	"windows-1256": message.New("lists.script_arabic"),
	"windows-1257": message.New("lists.script_baltic"),
	"gbk":          message.New("lists.script_simplified_chinese"),
	"big5":         message.New("lists.script_traditional_chinese"),
	"shift_jis":    message.New("lists.script_japanese"),
	"euc-jp":       message.New("lists.script_japanese"),
	"euc-kr":       message.New("lists.script_korean"),
}

func describeEncoding(encoding string) message.Message {
	if script, ok := encodingScripts[encoding]; ok {
		return message.New("lists.encoding_item").With("Script", script).With("Encoding", encoding)
	}
	return message.Verbatim(encoding)
}

func (p *preview) listColumns() []importer.Column {
	return p.result.Columns[:min(len(p.result.Columns), maxListedColumnCount)]
}

// listColumnChoices returns the columns, after importer.NoColumn unless noneLabel is empty.
func (p *preview) listColumnChoices(noneLabel message.Message) (choices []widgets.Option[importer.ColumnRef]) {
	if !noneLabel.IsZero() {
		choices = append(choices, widgets.Option[importer.ColumnRef]{Value: importer.NoColumn, Label: noneLabel})
	}
	for _, column := range p.listColumns() {
		choices = append(choices, widgets.Option[importer.ColumnRef]{Value: column.Ref, Label: column.Label})
	}
	return choices
}

// newColumnField returns a drop-down list of the columns. An unset reference is shown as noneLabel.
func (p *preview) newColumnField(
	caption, noneLabel message.Message, getColumn func() importer.ColumnRef,
	apply func(*importer.Options, importer.ColumnRef),
) fyne.CanvasObject {
	return p.newSelectField(caption, func() ([]widgets.Option[importer.ColumnRef], importer.ColumnRef) {
		column := getColumn()
		if column == (importer.ColumnRef{}) {
			column = importer.NoColumn
		}
		return p.listColumnChoices(noneLabel), column
	}, apply)
}

func (p *preview) newNameFields() fyne.CanvasObject {
	getColumn := func(index int) importer.ColumnRef {
		if columns := p.result.Options.NameColumns; index < len(columns) {
			return columns[index]
		}
		return importer.NoColumn
	}
	setColumns := func(options *importer.Options, columns ...importer.ColumnRef) {
		isNone := func(column importer.ColumnRef) bool { return column == importer.NoColumn }
		options.NameColumns = slices.Compact(slices.DeleteFunc(columns, isNone))
		options.StacksNameColumns = importer.ToggleNo
	}
	return widgets.NewEqualRow(
		p.newColumnField(message.New("lists.name_column"), message.Message{},
			func() importer.ColumnRef { return getColumn(0) },
			func(options *importer.Options, column importer.ColumnRef) { setColumns(options, column, getColumn(1)) }),
		p.newColumnField(message.New("lists.second_column"), message.New("lists.no_second_column"),
			func() importer.ColumnRef { return getColumn(1) },
			func(options *importer.Options, column importer.ColumnRef) { setColumns(options, getColumn(0), column) }))
}

func (p *preview) newWeightField() fyne.CanvasObject {
	return p.newColumnField(message.New("lists.weight_column"), message.New("lists.no_weight_column"),
		func() importer.ColumnRef { return p.result.Options.WeightColumn },
		func(options *importer.Options, column importer.ColumnRef) { options.WeightColumn = column })
}

func (p *preview) newStockField() fyne.CanvasObject {
	return p.newColumnField(message.New("lists.stock_column"), message.New("lists.no_stock_column"),
		func() importer.ColumnRef { return p.result.Options.StockColumn },
		func(options *importer.Options, column importer.ColumnRef) { options.StockColumn = column })
}

// isColumn reports whether ref is neither unset nor importer.NoColumn.
func isColumn(ref importer.ColumnRef) bool {
	return ref != importer.NoColumn && ref != importer.ColumnRef{}
}

// newStockCheck replaces newStockField for a source with two columns, of which one holds the names.
func (p *preview) newStockCheck() fyne.CanvasObject {
	check := widgets.NewCheck(message.New("lists.numbers_are_stock"), false, func(isChecked bool) {
		p.changeOptions(func(options *importer.Options) {
			options.StockColumn = importer.NoColumn
			if isChecked {
				options.StockColumn = p.result.Columns[1].Ref
				if slices.Contains(p.result.Options.NameColumns, options.StockColumn) {
					options.StockColumn = p.result.Columns[0].Ref
				}
			}
		})
	})
	p.controlUpdaters = append(p.controlUpdaters, func() { check.SetValue(isColumn(p.result.Options.StockColumn)) })
	return widgets.NewFixedSize(0, 28, check)
}

func (p *preview) newIDField() fyne.CanvasObject {
	return p.newColumnField(message.New("lists.id_column"), message.New("lists.no_id_column"),
		func() importer.ColumnRef { return p.result.Options.IDColumn },
		func(options *importer.Options, column importer.ColumnRef) { options.IDColumn = column })
}

// newToggleCheck returns a check box for the toggle that selectToggle points to. apply may modify other options.
func (p *preview) newToggleCheck(
	label message.Message, selectToggle func(*importer.Options) *importer.Toggle, apply func(*importer.Options),
) fyne.CanvasObject {
	check := widgets.NewCheck(label, false, func(isChecked bool) {
		p.changeOptions(func(options *importer.Options) {
			*selectToggle(options) = importer.NewToggle(isChecked)
			apply(options)
		})
	})
	p.controlUpdaters = append(p.controlUpdaters, func() {
		check.SetValue(*selectToggle(&p.result.Options) == importer.ToggleYes)
	})
	return widgets.NewFixedSize(0, 28, check)
}

func (p *preview) newChecks() fyne.CanvasObject {
	keepOthers := func(*importer.Options) {}
	isText := func() bool { return len(p.result.SheetNames) == 0 }
	isAsked := func(kind importer.QuestionKind) bool {
		return slices.ContainsFunc(p.result.Questions, func(q importer.Question) bool { return q.Kind == kind })
	}
	header := p.newToggleCheck(message.New("lists.has_header"),
		func(o *importer.Options) *importer.Toggle { return &o.HasHeader },
		func(o *importer.Options) { o.Conditions = nil })
	stack := p.newToggleCheck(message.New("lists.stacks_columns"),
		func(o *importer.Options) *importer.Toggle { return &o.StacksNameColumns },
		func(o *importer.Options) { o.NameColumns = nil })
	hiddenRows := p.newToggleCheck(message.New("lists.includes_hidden_rows"),
		func(o *importer.Options) *importer.Toggle { return &o.IncludesHiddenRows }, keepOthers)
	groupHeadings := p.newToggleCheck(message.New("lists.has_group_headings"),
		func(o *importer.Options) *importer.Toggle { return &o.HasGroupHeadings }, keepOthers)
	split := p.newToggleCheck(message.New("lists.splits_lines"),
		func(o *importer.Options) *importer.Toggle { return &o.SplitsLines }, resetColumns)
	literal := widgets.NewCheck(message.New("lists.is_literal"), false, func(isChecked bool) {
		p.changeOptions(func(o *importer.Options) { *o = importer.Options{Encoding: o.Encoding, IsLiteral: isChecked} })
	})
	p.controlUpdaters = append(p.controlUpdaters, func() { literal.SetValue(p.options.IsLiteral) })
	return widgets.NewSpacedColumn(0, header,
		p.showWhile(func() bool { return p.result.IsTable }, stack),
		p.showWhile(func() bool { return p.result.HasHiddenRows }, hiddenRows),
		p.showWhile(func() bool {
			return isAsked(importer.QuestionGroupHeadings) || p.options.HasGroupHeadings != importer.ToggleUnset
		}, groupHeadings),
		p.showWhile(func() bool {
			isRelevant := !p.result.IsTable || isAsked(importer.QuestionSplit) || p.options.SplitsLines != importer.ToggleUnset
			return isText() && !p.options.IsLiteral && isRelevant
		}, split),
		p.showWhile(isText, widgets.NewFixedSize(0, 28, literal)))
}
