package calculator

import (
	"image/color"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
)

// Slot is a visible slot of a wheel. The zero Slot is blank.
type Slot struct {
	Label string
	// Amount is set on the dollar wheel.
	Amount wheel.Cents
	// Color is the one that the user chose, or transparent.
	Color color.RGBA
}

// VisibleSlots run from the top, where the next slot arrives.
type VisibleSlots [5]Slot

// MiddleSlotIndex is the index of the slot under the pointer.
const MiddleSlotIndex = 2

func listVisibleSlots(state scene.Wheel) (slots VisibleSlots) {
	if state.Face == nil {
		return slots
	}
	for i := range slots {
		slot := state.Face.Step(state.Position.Slot(), MiddleSlotIndex-i)
		slots[i] = Slot{Label: state.Face.Label(slot), Color: state.Face.Colour(slot)}
		if state.Face == wheel.Dollar {
			slots[i].Amount = wheel.Amounts[slot]
		}
	}
	return slots
}

func (c *Calculator) drawSingleSpin(content scene.Spin) {
	const maxPreviousCount = 3
	s := &c.screen
	slots := listVisibleSlots(content.Wheel)
	previousResults := make([]string, len(content.PreviousResults))
	for i, amount := range content.PreviousResults {
		previousResults[i] = s.formatMessage(amount.Describe())
	}
	c.drawProgramStatusBar(
		message.New("calculator.spin_title"),
		describePreviousResults(previousResults, maxPreviousCount),
	)
	c.model.DrawDollarWheel(s, slots)
	if s.HasResultLine {
		result := message.New("calculator.spin_result").With("Amount", slots[MiddleSlotIndex].Amount.Describe())
		s.writeLines(s.LargeFaces, s.ResultY, 0, describePhase(content.Phase, result))
	}
}

func (c *Calculator) drawPrizeWheel(content scene.PrizeWheel) {
	const maxPreviousCount = 2
	s := &c.screen
	slots := listVisibleSlots(content.Wheel)
	title := message.Verbatim(content.Title)
	if previousResults := describePreviousResults(content.PreviousResults, maxPreviousCount); previousResults.IsZero() {
		c.drawStatusBar(message.Message{}, title)
	} else {
		c.drawStatusBar(title, previousResults)
	}
	c.model.DrawPrizeWheel(s, slots)
	if content.Wheel.Face == nil {
		s.writeLines(s.LargeFaces, s.ResultY, 0, scene.Line{Text: content.Note})
		return
	}
	label := slots[MiddleSlotIndex].Label
	result := message.New("calculator.prize_result").With("Label", label)
	switch content.Mode {
	case scene.ModeWinner:
	case scene.ModeElimination:
		result = message.New("calculator.prize_out").With("Label", label)
	case scene.ModeTurn:
		result = message.New("calculator.prize_turn").With("Label", label)
	case scene.ModeSurvivor:
		result = message.New("calculator.prize_survivor").With("Label", label)
	}
	s.writeLines(s.LargeFaces, s.ResultY, 0, describePhase(content.Phase, result))
	noteBounds := SliceRows(s.PageBounds, s.ResultY+resultLinePitch, s.LineHeight)
	s.WriteText(s.SmallFaces, s.formatMessage(content.StockNote.Or(content.Note)), noteBounds, paint.AlignLeft, noteColor)
}

func describePhase(phase scene.SpinPhase, result message.Message) scene.Line {
	switch phase {
	case scene.SpinReady:
		return scene.Line{Text: message.New("calculator.spin_ready")}
	case scene.SpinStopped:
		return scene.Line{Text: result}
	default:
		return scene.Line{}
	}
}

func describePreviousResults(results []string, maxCount int) message.Message {
	if len(results) == 0 {
		return message.Message{}
	}
	joined := strings.Join(results[:min(maxCount, len(results))], ", ")
	return message.New("calculator.previous_results").With("Results", joined)
}
