package draw

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"strconv"
	"strings"

	"spinoff/game/contextio"
)

// marshalOptions select the spelling of receipt version 1 where the default differs.
var marshalOptions = json.JoinOptions(jsontext.EscapeForJS(true), json.FormatNilSliceAsNull(true))

// flushThreshold is the number of buffered bytes above which receiptWriter writes to its output.
const flushThreshold = 64 << 10

// WriteJSON writes the receipt with a line for each winner and entry, so that it can be read and searched.
func (r *Receipt) WriteJSON(ctx context.Context, w io.Writer) error {
	writer := newReceiptWriter(ctx, w, r.Header)
	writer.writeArray("winners", len(r.Winners), func(i int) { writer.writeWinner(r.Winners[i]) })
	writer.writeArray("absences", len(r.Absences), func(i int) { writer.writeAbsence(r.Absences[i]) })
	writer.writeArray("reserves", len(r.Reserves), func(i int) { writer.writeReserve(r.Reserves[i]) })
	return writer.finishWithEntries(&r.Entries)
}

// WritePublicJSON is WriteJSON for the result of BuildPublicReceipt.
func (r *Receipt) WritePublicJSON(ctx context.Context, w io.Writer) error {
	public, err := r.BuildPublicReceipt()
	if err != nil {
		return err
	}
	return public.WriteJSON(ctx, w)
}

// receiptWriter writes the long arrays as json.Marshal would, but without reflection, which is several times slower.
// It keeps the first error, and writes nothing to output after it.
type receiptWriter struct {
	output    io.Writer
	buffer    []byte
	byteCount int
	err       error
}

// newReceiptWriter starts an object with the members of header.
func newReceiptWriter[T Header | LockHeader](ctx context.Context, output io.Writer, header T) *receiptWriter {
	text, err := json.Marshal(header, marshalOptions, jsontext.WithIndent("  "))
	return &receiptWriter{
		output: contextio.NewWriter(ctx, output), buffer: bytes.TrimSuffix(text, []byte("\n}")), err: err,
	}
}

// finishWithEntries writes entries unless there are none, ends the object, and returns the first error.
func (w *receiptWriter) finishWithEntries(entries *EntryTable) error {
	if entries.Len() > 0 {
		w.writeArray("entries", entries.Len(), func(i int) { w.writeEntry(entries.getEntry(i)) })
	}
	w.writeText("\n}\n")
	w.flushBuffer()
	return w.err
}

// writeArray writes the member name, with each of its elementCount objects on its own line.
func (w *receiptWriter) writeArray(name string, elementCount int, writeMembers func(index int)) {
	w.writeText(",\n  \"" + name + "\": [")
	for i := 0; i < elementCount && w.err == nil; i++ {
		if i > 0 {
			w.writeText(",")
		}
		w.writeText("\n    {")
		writeMembers(i)
		w.writeText("}")
		if len(w.buffer) > flushThreshold {
			w.flushBuffer()
		}
	}
	if elementCount > 0 {
		w.writeText("\n  ")
	}
	w.writeText("]")
}

func (w *receiptWriter) writeWinner(winner Winner) {
	w.writeInteger(`"place":`, int64(winner.Place))
	if winner.Prize != "" {
		w.writeString(`,"prize":`, winner.Prize)
	}
	w.writeText(",")
	w.writePick(winner.Pick)
	if winner.ReplacedName != "" {
		w.writeString(`,"instead_of":`, winner.ReplacedName)
	}
}

func (w *receiptWriter) writeAbsence(absence Absence) {
	w.writeInteger(`"place":`, int64(absence.Place))
	w.writeText(",")
	w.writePick(absence.Pick)
	if absence.Reason != ReasonAbsent {
		w.writeString(`,"reason":`, string(absence.Reason))
	}
}

func (w *receiptWriter) writeReserve(reserve Reserve) {
	if reserve.PrizeNumber != 0 {
		w.writeInteger(`"prize_number":`, int64(reserve.PrizeNumber))
		w.writeText(",")
	}
	w.writePick(reserve.Pick)
}

func (w *receiptWriter) writePick(pick Pick) {
	w.writeString(`"name":`, pick.Name)
	w.writeInteger(`,"index":`, pick.Index)
}

func (w *receiptWriter) writeEntry(entry Entry) {
	if entry.Name != "" {
		w.writeString(`"name":`, entry.Name)
		w.writeText(",")
	}
	if entry.Identity != 0 {
		w.writeHexMember(`"id":"`, entry.Identity.toBytes())
	}
	if entry.Salt != (Salt{}) {
		w.writeHexMember(`"salt":"`, entry.Salt[:])
	}
	if entry.Hash != (Hash{}) {
		w.writeHexMember(`"hash":"`, entry.Hash[:])
	}
	w.writeText(`"weight":`)
	w.buffer = entry.Weight.appendDecimal(w.buffer)
	if entry.Person != 0 {
		w.writeInteger(`,"person":`, int64(entry.Person))
	}
	if entry.Conditions != 0 {
		w.writeText(`,"conditions":`)
		w.buffer = entry.Conditions.appendJSON(w.buffer)
	}
}

// writeHexMember writes prefix, data, the closing quotation mark and a comma.
func (w *receiptWriter) writeHexMember(prefix string, data []byte) {
	w.buffer = append(hex.AppendEncode(append(w.buffer, prefix...), data), `",`...)
}

func (w *receiptWriter) writeText(text string) { w.buffer = append(w.buffer, text...) }

func (w *receiptWriter) writeInteger(prefix string, value int64) {
	w.buffer = strconv.AppendInt(append(w.buffer, prefix...), value, 10)
}

func (w *receiptWriter) writeString(prefix, value string) {
	w.writeText(prefix)
	start := len(w.buffer)
	w.buffer, _ = jsontext.AppendQuote(w.buffer, value) // The only error is invalid UTF-8, which it replaces.
	if strings.Contains(value, "\u2028") || strings.Contains(value, "\u2029") {
		w.buffer = append(w.buffer[:start], lineSeparatorEscaper.Replace(string(w.buffer[start:]))...)
	}
}

// lineSeparatorEscaper does what jsontext.EscapeForJS does, an option that jsontext.AppendQuote lacks.
var lineSeparatorEscaper = strings.NewReplacer("\u2028", `\u2028`, "\u2029", `\u2029`)

func (w *receiptWriter) flushBuffer() {
	w.byteCount += len(w.buffer)
	switch {
	case w.err != nil:
	case w.byteCount > MaxReceiptSize:
		w.err = errTooLarge
	default:
		_, w.err = w.output.Write(w.buffer)
	}
	w.buffer = w.buffer[:0]
}
