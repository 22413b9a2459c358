package teletype

import (
	"image"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/diagrams"
)

// diagramState is what the diagrams currently show. They change far less often than the paper.
type diagramState struct {
	isValid    bool
	activeNode scene.FlowchartNode
	numbers    [4]int64
	tries      []scene.Try
}

// updateDiagrams redraws the diagrams whose part of guess has changed.
func (d *diagramState) updateDiagrams(dst *image.RGBA, l *layout, guess scene.Guess, localizer message.Localizer) {
	if guess.ShowFlowchart && (!d.isValid || d.activeNode != guess.ActiveNode) {
		diagrams.DrawFlowchart(dst, l.flowchart, guess.ActiveNode, localizer)
	}
	numbers := [...]int64{guess.Limit, guess.Low, guess.High, guess.ComputerGuess}
	if guess.ShowNumberLine && (!d.isValid || d.numbers != numbers || !slices.Equal(d.tries, guess.Tries)) {
		diagrams.DrawNumberLine(dst, l.numberLine, guess, localizer)
	}
	*d = diagramState{true, guess.ActiveNode, numbers, append(d.tries[:0], guess.Tries...)}
}

// boardCache is the image of a scene.GuessBoard, which a session never modifies.
type boardCache struct {
	board *scene.GuessBoard
	image *image.RGBA
}

func (c *boardCache) renderBoard(board *scene.GuessBoard, size image.Point, localizer message.Localizer) *image.RGBA {
	if board != c.board || size != c.image.Rect.Size() {
		*c = boardCache{board, image.NewRGBA(image.Rectangle{Max: size})}
		diagrams.DrawLessonBoard(c.image, c.image.Rect, board, localizer)
	}
	return c.image
}
