package list_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/list"
	"spinoff/game/list/importer"
)

func TestExportReadsBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		expected := list.NewAttributedListGenerator().Draw(rt, "list")
		expected.IdentityKeys = nil
		var export strings.Builder
		if err := expected.WriteCSV(&export); err != nil {
			rt.Fatal(err)
		}
		if strings.Contains(export.String(), "\n=") {
			rt.Fatalf("a spreadsheet would evaluate part of %q", export.String())
		}
		source, err := importer.ParseText(t.Context(), export.String())
		if err != nil {
			rt.Fatal(err)
		}
		var options importer.Options
		for _, name := range expected.ListAttributeNames() {
			options.KeptColumns = append(options.KeptColumns, importer.ParseColumnRef(name))
		}
		result, err := source.ReadList(t.Context(), options)
		if err != nil || !reflect.DeepEqual(result.List, expected) {
			rt.Fatalf("%q reads back as %+v, %v, expected %+v", export.String(), result.List, err, expected)
		}
	})
}

func TestExportWithStockReadsBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		expected := list.NewStockListGenerator().Draw(rt, "list")
		var export strings.Builder
		if err := expected.WriteCSV(&export); err != nil {
			rt.Fatal(err)
		}
		source, err := importer.ParseText(t.Context(), export.String())
		if err != nil {
			rt.Fatal(err)
		}
		result, err := source.ReadList(t.Context(), importer.Options{})
		// The importer omits the elements after the last entry with stock.
		padding := make([]list.Stock, len(expected.Stocks)-len(result.List.Stocks))
		result.List.Stocks = append(result.List.Stocks, padding...)
		if err != nil || !reflect.DeepEqual(result.List, expected) {
			rt.Fatalf("%q reads back as %+v, %v, expected %+v", export.String(), result.List, err, expected)
		}
	})
}
