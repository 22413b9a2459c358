package cli

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
)

// importFlags select how a list file is read, as the import preview does in the window.
type importFlags struct {
	Sheet    string `placeholder:"NAME" help:"The sheet of a workbook."`
	Encoding string `placeholder:"NAME" help:"The encoding of a text file, such as windows-1251, gbk or shift_jis."`

	HasHeader *bool `name:"header" negatable:"" help:"Whether the first row holds headings."`

	NameColumns   []string `name:"name-column"   sep:"none" placeholder:"COLUMN" help:"The column of names, by heading or by number from 1. Give it twice to join two."`
	StacksColumns bool     `name:"stack-columns"                                 help:"Read each column of names as a list of its own, one after another."`
	WeightColumn  string   `                                placeholder:"COLUMN" help:"The column of weights, by heading or by number from 1, or none."`
	StockColumn   string   `                                placeholder:"COLUMN" help:"The column of stock, which is how often the wheel can give each entry, or none."`
	IDColumn      string   `name:"id-column"                placeholder:"COLUMN" help:"The column that tells namesakes apart, or none."`
	KeptColumns   []string `name:"keep-column"   sep:"none" placeholder:"COLUMN" help:"A column to keep. May be repeated."`

	Conditions    []string `name:"where"         sep:"none" placeholder:"CONDITION" help:"Read only the rows with COLUMN=VALUE or COLUMN!=VALUE. May be repeated."`
	IgnoresStatus bool     `name:"ignore-status"                                    help:"Read the rows that a status column marks as not taking part."`

	IncludesHiddenRows *bool `name:"hidden-rows"    negatable:"" help:"Whether the hidden rows of a sheet are read."`
	HasGroupHeadings   *bool `name:"group-headings" negatable:"" help:"Whether a row with only a name is a heading."`
	SplitsLines        *bool `name:"split-lines"    negatable:"" help:"Whether a line holds several names."`
	IsLiteral          bool  `name:"literal"                     help:"Read one entry a line, with any bullet, number or count."`
}

func (f importFlags) hasAnyFlag() bool { return !reflect.ValueOf(f).IsZero() }

// keepColumns adds those of columns that KeptColumns lacks.
func (f *importFlags) keepColumns(columns ...string) {
	for _, column := range columns {
		if !slices.ContainsFunc(f.KeptColumns, func(kept string) bool { return strings.EqualFold(kept, column) }) {
			f.KeptColumns = append(slices.Clip(f.KeptColumns), column)
		}
	}
}

// importList reads the list file at path. An open question is an error that names the flag that answers it.
func (f importFlags) importList(ctx context.Context, path string) (importer.Result, error) {
	options, err := f.buildOptions()
	if err != nil {
		return importer.Result{}, usageError{err}
	}
	source, err := importer.OpenFile(ctx, path)
	if err != nil {
		return importer.Result{}, wrapFileError(path, err)
	}
	result, err := source.ReadList(ctx, options)
	if len(result.Questions) > 0 {
		// The answer to one question can settle the later ones, and err.
		err = describeQuestion(result.Questions[0]).ToError()
	}
	return result, wrapFileError(path, err)
}

func (f importFlags) buildOptions() (importer.Options, error) {
	options := importer.Options{
		Sheet:              f.Sheet,
		Encoding:           f.Encoding,
		HasHeader:          toToggle(f.HasHeader),
		NameColumns:        parseColumnRefs(f.NameColumns),
		WeightColumn:       parseOptionalColumnRef(f.WeightColumn),
		StockColumn:        parseOptionalColumnRef(f.StockColumn),
		IDColumn:           parseOptionalColumnRef(f.IDColumn),
		KeptColumns:        parseColumnRefs(f.KeptColumns),
		IgnoresStatus:      f.IgnoresStatus,
		IncludesHiddenRows: toToggle(f.IncludesHiddenRows),
		HasGroupHeadings:   toToggle(f.HasGroupHeadings),
		SplitsLines:        toToggle(f.SplitsLines),
		IsLiteral:          f.IsLiteral,
	}
	if f.StacksColumns {
		options.StacksNameColumns = importer.ToggleYes
	}
	for _, text := range f.Conditions {
		condition, err := list.ParseCondition(text)
		if err != nil {
			return importer.Options{}, err
		}
		options.Conditions = append(options.Conditions, condition)
	}
	return options, nil
}

func toToggle(flag *bool) importer.Toggle {
	if flag == nil {
		return importer.ToggleUnset
	}
	return importer.NewToggle(*flag)
}

func parseColumnRefs(selectors []string) (refs []importer.ColumnRef) {
	for _, selector := range selectors {
		refs = append(refs, importer.ParseColumnRef(selector))
	}
	return refs
}

func parseOptionalColumnRef(selector string) importer.ColumnRef {
	if strings.EqualFold(selector, "none") {
		return importer.NoColumn
	}
	return importer.ParseColumnRef(selector)
}

// describeQuestion returns the text of question, followed by the flags that answer it.
func describeQuestion(question importer.Question) message.Message {
	flag := question.Kind.GetFlag()
	switch question.Kind {
	case importer.QuestionNames:
		return message.New("cli.name_column_required").With("Question", question.Text)
	case importer.QuestionWeights:
		return message.New("cli.weight_column_required").With("Question", question.Text)
	case importer.QuestionStatus:
		return message.New("cli.condition_required").With("Question", question.Text)
	case importer.QuestionEncoding:
		return message.New("cli.encoding_required").With("Question", question.Text)
	case importer.QuestionSheet:
		return message.New("cli.flag_required").With("Question", question.Text).With("Flag", flag)
	default:
		return message.New("cli.toggle_required").With("Question", question.Text).
			With("Name", strings.TrimPrefix(flag, "--"))
	}
}
