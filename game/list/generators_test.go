package list

// NewAttributedListGenerator is exported for the external tests, which can import the importer.
var NewAttributedListGenerator = newAttributedListGenerator

// NewStockListGenerator exports newStockListGenerator likewise.
var NewStockListGenerator = newStockListGenerator
