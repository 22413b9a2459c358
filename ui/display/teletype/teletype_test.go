package teletype

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/golden"
)

func newTestContent() scene.Guess {
	return scene.Guess{
		Heading: message.Verbatim("Owls: game 3 of 10"), Limit: 100, Low: 26, High: 49, ActiveNode: scene.NodeAsk,
		Tries: []scene.Try{{Number: 50, Result: scene.NodeTooHigh}, {Number: 25, Result: scene.NodeTooLow}},
		Paper: []scene.PaperLine{
			{
				Text: "THIS IS A NUMBER GUESSING GAME. I'LL THINK",
			},
			{Text: "OF A NUMBER BETWEEN 1 AND ANY LIMIT YOU WANT."},
			{Text: "THEN YOU HAVE TO GUESS WHAT IT IS."},
			{},
			{Text: "WHAT LIMIT DO YOU WANT? ", Answer: "100"},
			{},
			{Text: "I'M THINKING OF A NUMBER BETWEEN 1 AND 100"},
			{Text: "NOW TRY TO GUESS WHAT IT IS."},
			{
				Text:   "? ",
				Answer: "50",
			},
			{Text: "TOO HIGH. GUESS AGAIN."},
			{Text: "? ", Answer: "25"},
			{Text: "TOO LOW. GUESS AGAIN."},
			{Text: "? "},
		},
	}
}

func newLongContent(lineCount int) scene.Guess {
	content := newTestContent()
	for i := range lineCount {
		content.Paper = append(content.Paper, scene.PaperLine{Text: "LINE " + strconv.Itoa(i) + ": TOO HIGH. GUESS AGAIN."})
	}
	return content
}

func joinRowTexts(rows []textRow) string {
	var texts []string
	for _, r := range slices.Backward(rows) {
		texts = append(texts, r.text)
	}
	return strings.Join(texts, "|")
}

func TestTeletypeMatchesGoldenImage(t *testing.T) {
	content := newTestContent()
	content.ShowFlowchart, content.ShowNumberLine = true, true
	golden.Check(
		t,
		"machine",
		New().RenderScene(
			scene.Scene{Content: content, AcceptsText: true, TypedText: "37"},
			display.Viewport{Size: image.Pt(680, 520), IsDark: true},
		).Image,
	)
}

func TestUnprintedCountHidesTrailingCharacters(t *testing.T) {
	content := scene.Guess{Paper: []scene.PaperLine{{Text: "é?", Answer: "5"}, {}, {Text: "? "}}}
	for unprintedCount, expected := range []string{"É?5||? 7", "É?5||? ", "É?5||?", "É?5||", "É?5|", "É?5", "É?", "É", "", ""} {
		content.UnprintedCount = unprintedCount
		if actual := joinRowTexts(newPrintout(content, "7").appendVisibleRows(nil, 0, 9)); actual != expected {
			t.Errorf("UnprintedCount %d: rows = %q, expected %q", unprintedCount, actual, expected)
		}
	}
}

func TestPartialLineWrapsLikeCompleteLine(t *testing.T) {
	content := scene.Guess{
		Paper:          []scene.PaperLine{{Text: "I'M THINKING OF A NUMBER BETWEEN 1 AND 1000000000000000"}},
		UnprintedCount: 14,
	}
	actual := joinRowTexts(newPrintout(content, "").appendVisibleRows(nil, 0, 9))
	if actual != "I'M THINKING OF A NUMBER BETWEEN 1 AND |100" {
		t.Errorf("rows = %q, expected a break before the number", actual)
	}
	nines := strings.Repeat("9", columnCount)
	actual = joinRowTexts(newPrintout(scene.Guess{Paper: []scene.PaperLine{{}}}, nines+"99").appendVisibleRows(nil, 0, 9))
	if actual != nines+"|99" {
		t.Errorf("rows = %q, expected a break after %d digits", actual, columnCount)
	}
}

func TestScrollOffsetIsClampedToFirstLine(t *testing.T) {
	content, d := newLongContent(100), &teletype{}
	content.Paper[1].Text = strings.Repeat("WRAPPED ", 20)
	viewport := display.Viewport{Size: image.Pt(680, 520), ScrollOffset: 1000}
	frame := d.RenderScene(scene.Scene{Content: content}, viewport)
	if len(d.rows) != d.layout.rowCount || d.rows[len(d.rows)-1].lineIndex != 0 ||
		d.rows[0].lineIndex != len(content.Paper)-1-frame.MaxScrollOffset {
		t.Errorf(
			"MaxScrollOffset %d: rows = %q, expected the first line at the top",
			frame.MaxScrollOffset,
			joinRowTexts(d.rows),
		)
	}
	content.Paper = content.Paper[:3]
	if n := d.RenderScene(scene.Scene{Content: content}, viewport).MaxScrollOffset; n != 0 {
		t.Errorf("MaxScrollOffset of 3 lines = %d, expected 0", n)
	}
}

func TestFrameIsIndependentOfPreviousFrame(t *testing.T) {
	reused := New()
	for i := range 12 {
		content := newLongContent(3)
		content.UnprintedCount, content.ShowNumberLine, content.ShowFlowchart = i*37%200, i > 3, i > 7
		content.ActiveNode, content.Tries = scene.FlowchartNode(i/2), content.Tries[:i%3]
		if i%4 > 1 {
			content.Board = &scene.GuessBoard{Title: message.Integer(i)}
		}
		s, viewport := scene.Scene{Content: content}, display.Viewport{Size: image.Pt(500, 300), ScrollOffset: i % 3}
		if !bytes.Equal(reused.RenderScene(s, viewport).Image.Pix, New().RenderScene(s, viewport).Image.Pix) {
			t.Errorf("frame %d depends on the previous frame", i)
		}
	}
}

func TestHitRegionsMapKeysToInputs(t *testing.T) {
	var inputs []scene.Input
	s := scene.Scene{Content: newTestContent(), AcceptsText: true}
	for _, region := range New().RenderScene(s, display.Viewport{Size: image.Pt(680, 520)}).HitRegions {
		inputs = append(inputs, region.Input)
	}
	if len(inputs) != 12 ||
		!slices.Equal(inputs[9:], []scene.Input{scene.TypeRune('0'), scene.InputDelete, scene.InputEnter}) {
		t.Errorf("inputs = %v, expected ten digits, InputDelete and InputEnter", inputs)
	}
}

func TestSmallViewportsAreOpaque(t *testing.T) {
	content := newTestContent()
	content.ShowFlowchart, content.ShowNumberLine = true, true
	for _, size := range []image.Point{{0, 0}, {1, 1}, {3, 900}, {900, 3}, {120, 90}} {
		for _, variant := range []scene.Content{content, scene.Guess{}, nil} {
			if !New().RenderScene(
				scene.Scene{Content: variant},
				display.Viewport{Size: size, ScrollOffset: 5},
			).Image.Opaque() {
				t.Errorf("viewport size %v: the image is not opaque", size)
			}
		}
	}
}

func BenchmarkAnimationFrame(b *testing.B) {
	for _, lineCount := range []int{100, 100_000} {
		b.Run(strconv.Itoa(lineCount), func(b *testing.B) {
			d, content := New(), newLongContent(lineCount)
			for i := 0; b.Loop(); i++ {
				content.UnprintedCount, content.ShowFlowchart, content.ShowNumberLine = 200-i%200, true, true
				d.RenderScene(scene.Scene{Content: content}, display.Viewport{Size: image.Pt(1920, 1080)})
			}
		})
	}
}
