package diagrams

import (
	"bytes"
	"image"
	"testing"

	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/golden"
	"spinoff/ui/display/paint"
)

func newLowTry(number int64) scene.Try  { return scene.Try{Number: number, Result: scene.NodeTooLow} }
func newHighTry(number int64) scene.Try { return scene.Try{Number: number, Result: scene.NodeTooHigh} }

func markRedundant(try scene.Try) scene.Try {
	try.IsRedundant = true
	return try
}

var gameInProgress = scene.Guess{
	Limit: 100, Low: 26, High: 36,
	Tries: []scene.Try{newHighTry(50), newLowTry(25), newHighTry(37), markRedundant(newHighTry(75))},
}

func TestFlowchartMatchesGoldenImage(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 640, 560))
	paint.FillRect(img, img.Rect, paint.White)
	DrawFlowchart(img, image.Rect(0, 0, 230, 400), scene.NodeAsk, message.English)
	DrawFlowchart(img, image.Rect(240, 0, 640, 400), scene.NodeCompare, message.English)
	DrawFlowchart(img, image.Rect(0, 410, 640, 560), scene.NodeTooLow, message.English)
	golden.Check(t, "flowchart", img)
}

func TestNumberLineMatchesGoldenImage(t *testing.T) {
	const half = format.MaxInteger / 2
	games := []scene.Guess{
		gameInProgress,
		{
			Limit: format.MaxInteger, Low: half + 1, High: half + 999, ComputerGuess: half + 500,
			Tries: []scene.Try{newLowTry(half), newHighTry(half + 1000)},
		},
		{Limit: 10, Low: 7, High: 7, Tries: []scene.Try{newLowTry(5), {Number: 7, Result: scene.NodeCorrect}}},
		{Limit: 100, Low: 1, High: 100},
	}
	img := image.NewRGBA(image.Rect(0, 0, 560, 150*len(games)))
	for i, game := range games {
		DrawNumberLine(img, image.Rect(0, 150*i, 560, 150*(i+1)), game, message.English)
	}
	golden.Check(t, "numberline", img)
}

var exampleBoards = []*scene.GuessBoard{
	{
		Title: message.Verbatim("What next?"), SelectedIndex: 1, Note: message.Verbatim("Forward chooses."),
		MenuItems: []message.Message{message.Verbatim("Back"), message.Verbatim("It guesses"), message.Verbatim("Results")},
	},
	{
		Title:    message.Verbatim("Question 1 of 3"),
		Question: message.Verbatim("How can a careful player find any number from 1 to 100 within 7 guesses?"),
		Answer:   message.Verbatim("Guess the middle, and at most half the numbers are left each time."),
	},
	{
		Title: message.Verbatim("How 7B did"), Note: message.Verbatim("A few games can beat it by luck."),
		Results: &scene.GuessResults{
			Limit: 100, TeamNames: []string{"Owls", "Bats", "Cats"}, TeamAverages: []float64{4, 7.5, 0},
			ClassAverage: 5.75, OptimalAverage: 5.8, WorstCase: 7,
		},
	},
}

func TestLessonBoardMatchesGoldenImage(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 560, 315*len(exampleBoards)))
	for i, board := range exampleBoards {
		DrawLessonBoard(img, image.Rect(0, 315*i, 560, 315*(i+1)), board, message.English)
	}
	golden.Check(t, "lesson_board", img)
}

func TestDescribeLastTry(t *testing.T) {
	for expected, tries := range map[string][]scene.Try{
		"1,500 is too low.":                         {newLowTry(1500)},
		"7 is too high.":                            {newHighTry(7)},
		"75 was wasted: 37 was already too high.":   gameInProgress.Tries,
		"10 was wasted: 25 was already too low.":    {newLowTry(25), newHighTry(50), markRedundant(newLowTry(10))},
		"50 was wasted: it had been tried before.":  {newHighTry(50), newHighTry(30), markRedundant(newHighTry(50))},
		"500 was wasted: it was already ruled out.": {markRedundant(newHighTry(500))},
	} {
		if actual := describeLastTry(tries).String(); actual != expected {
			t.Errorf("describeLastTry(%v) = %q, expected %q", tries, actual, expected)
		}
	}
}

func TestDiagramsFillExactlyTheirBounds(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {3, 3}, {40, 40}, {300, 35}, {35, 300}, {280, 200}} {
		for _, game := range []scene.Guess{{}, gameInProgress, {Limit: 1, Low: 1, High: 1}} {
			bounds := image.Rectangle{Max: size}.Add(image.Pt(10, 10))
			img := image.NewRGBA(bounds.Inset(-10))
			DrawNumberLine(img, bounds, game, message.English)
			DrawFlowchart(img, bounds, scene.NodeStart, message.English)
			for _, board := range exampleBoards {
				DrawLessonBoard(img, bounds, board, message.English)
			}
			cropped := image.NewRGBA(img.Rect)
			paint.CopyArea(cropped, img, bounds)
			if !paint.ClipImage(img, bounds).Opaque() || !bytes.Equal(cropped.Pix, img.Pix) {
				t.Errorf("the drawn pixels are not exactly bounds %v", bounds)
			}
		}
	}
}

func BenchmarkBothDiagrams(b *testing.B) {
	img := image.NewRGBA(image.Rect(0, 0, 900, 630))
	for b.Loop() {
		DrawFlowchart(img, image.Rect(610, 0, 900, 630), scene.NodeAsk, message.English)
		DrawNumberLine(img, image.Rect(0, 460, 600, 630), gameInProgress, message.English)
	}
}
