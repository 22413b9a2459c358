package session

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// retainedLineCount is the number of lines that remain when a printBuffer exceeds twice as many.
const retainedLineCount = 5_000

// printBuffer is the teletype's output. Text is added at once, and only its display is animated,
// so input is never blocked.
type printBuffer struct {
	// lines ends with the prompt.
	lines []scene.PaperLine
	// unprintedCount is the number of characters at the end of lines that are not yet displayed.
	unprintedCount int
	// totalCount is the number of characters that have ever been queued.
	totalCount int
}

func (b *printBuffer) printLines(texts ...string) {
	for _, text := range texts {
		b.lines = append(b.lines, scene.PaperLine{Text: text})
		b.queueCharacters(utf8.RuneCountInString(text) + 1)
	}
	if len(b.lines) > 2*retainedLineCount {
		b.lines = slices.Clone(b.lines[len(b.lines)-retainedLineCount:])
		b.unprintedCount = min(b.unprintedCount, b.countCharacters())
	}
}

// countCharacters returns the length of b.lines, counting each line end as one.
func (b *printBuffer) countCharacters() (count int) {
	for _, line := range b.lines {
		count += utf8.RuneCountInString(line.Text) + utf8.RuneCountInString(line.Answer) + 1
	}
	return count
}

func (b *printBuffer) queueCharacters(count int) {
	b.unprintedCount += count
	b.totalCount += count
}

// setAnswer appends text to the prompt. If isEchoed, text is already displayed, unless it was typed ahead.
func (b *printBuffer) setAnswer(text string, isEchoed bool) {
	text = strings.ToUpper(text)
	b.lines[len(b.lines)-1].Answer = text
	if !isEchoed || b.unprintedCount > 0 {
		b.queueCharacters(utf8.RuneCountInString(text))
	}
}

// computePrintDuration returns the time to display the unprinted characters. The original prints ten a second.
func (b *printBuffer) computePrintDuration(speed wheel.AnimationSpeed) time.Duration {
	characterCount := time.Duration(b.unprintedCount)
	switch speed {
	case wheel.SpeedOriginal:
		return characterCount * time.Second / 10
	case wheel.SpeedBrisk:
		return min(characterCount*time.Second/90, 1500*time.Millisecond)
	default:
		return 0
	}
}
