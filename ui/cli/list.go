package cli

import (
	"bufio"
	"context"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/list/importer"
)

type listCommand struct {
	ListPath    string      `arg:"" name:"file" help:"A text, CSV, TSV, xlsx, ods or .wheel file."`
	ImportFlags importFlags `embed:""`
	IsJSON      bool        `name:"json" help:"Answer in JSON."`
}

func (c *listCommand) Run(console *Console) error {
	imported, err := c.ImportFlags.importList(context.Background(), c.ListPath)
	if err != nil {
		return err
	}
	output := bufio.NewWriterSize(console.Stdout, outputBufferSize)
	if c.IsJSON {
		writeImportJSON(output, imported)
		return output.Flush()
	}
	writeEntryLines(output, imported.List)
	if err := output.Flush(); err != nil {
		return err
	}
	return printAllImportNotes(console, imported.Notes)
}

// writeEntryLines writes each entry of entryList that can win. It leaves write errors to output.Flush.
func writeEntryLines(output *bufio.Writer, entryList list.List) {
	for i, entry := range entryList.Entries {
		if !entryList.CanWin(i) {
			continue
		}
		line := append(output.AvailableBuffer(), entry.Name...)
		var stock list.Stock
		if entryList.Stocks != nil {
			stock = entryList.GetStock(i)
		}
		// A stock without a weight reads back as the weight, so a separate weight of 1 is written too.
		if !stock.IsWeight && (entry.Weight != 1 || stock.Total > 0) {
			line = list.AppendWeight(append(line, "\t×"...), entry.Weight)
		}
		if stock.Total > 0 {
			line = append(strconv.AppendInt(append(line, '\t'), int64(entryList.CountLeft(i)), 10), " in stock"...)
		}
		_, _ = output.Write(append(line, '\n'))
	}
}

func printAllImportNotes(console *Console, importNotes importer.Notes) error {
	notes := bufio.NewWriterSize(console.Stderr, outputBufferSize)
	for i := range importNotes.CountNotes() {
		bufferNote(notes, console.Localizer.FormatMessage(importNotes.GetNote(i)))
	}
	return notes.Flush()
}

// writeImportJSON leaves write errors to output.Flush.
func writeImportJSON(output *bufio.Writer, imported importer.Result) {
	entries := startJSONArray(output, `{"entries":`)
	for i, entry := range imported.List.Entries {
		if imported.List.CanWin(i) {
			element := appendJSONString(append(entries.startElement(), `{"name":`...), entry.Name)
			element = list.AppendWeight(append(element, `,"weight":`...), entry.Weight)
			if imported.List.Stocks != nil {
				element = appendStockJSON(element, imported.List, i)
			}
			element = appendAttributesJSON(element, imported.List.Attributes, entry.ID)
			entries.writeElement(append(element, '}'))
		}
	}
	notes := startJSONArray(output, `],"notes":`)
	for i := range imported.Notes.CountNotes() {
		notes.writeElement(appendJSONString(notes.startElement(), imported.Notes.GetNote(i).String()))
	}
	_, _ = output.WriteString("]}\n")
}

// appendStockJSON appends the members "stock" and "stock_left" of the entry at index, if it has a stock.
func appendStockJSON(element []byte, entryList list.List, index int) []byte {
	total := entryList.GetStock(index).Total
	if total == 0 {
		return element
	}
	element = strconv.AppendInt(append(element, `,"stock":`...), int64(total), 10)
	return strconv.AppendInt(append(element, `,"stock_left":`...), int64(entryList.CountLeft(index)), 10)
}

// appendAttributesJSON appends the member "attributes" of the entry with id, unless attributes is empty.
func appendAttributesJSON(element []byte, attributes []list.Attribute, id list.EntryID) []byte {
	if len(attributes) == 0 {
		return element
	}
	prefix := `,"attributes":{`
	for _, attribute := range attributes {
		element = appendJSONString(append(element, prefix...), attribute.Name)
		element = appendJSONString(append(element, ':'), attribute.GetValue(id))
		prefix = ","
	}
	return append(element, '}')
}
