package game

import (
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
)

// PageDuration is how long a page is shown while pages turn automatically.
const PageDuration = 10 * time.Second

// Pager turns the pages of a result that does not fit on one screen. Pages belong to the scene, so every window
// shows the same one.
type Pager struct {
	Playback  *Playback
	PageCount int
	// BuildStep returns the step of a page, whose scene must be static. Its InputContinue applies on the last page.
	BuildStep func(pageIndex int) Step
}

// NewStep returns the step of pageIndex, with the inputs that turn pages. If isAutomatic, they also turn by themselves,
// in a loop, until one is turned by hand.
func (p Pager) NewStep(pageIndex int, isAutomatic bool) Step {
	step := p.BuildStep(pageIndex)
	if p.PageCount <= 1 {
		return step
	}
	current := step.BuildScene(0)
	nextIndex := (pageIndex + 1) % p.PageCount
	handlers := map[scene.Input]func() error{}
	var inputs []scene.AvailableInput
	addInput := func(input scene.Input, label message.Message, targetIndex int, isAutomatic bool) {
		inputs = append(inputs, scene.AvailableInput{Input: input, Label: label})
		handlers[input] = p.newPageTurner(targetIndex, isAutomatic)
	}
	if nextIndex > 0 || !current.HasInput(scene.InputContinue) {
		label := message.New("playback.next_page")
		if nextIndex == 0 {
			label = message.New("playback.first_page")
		}
		addInput(scene.InputContinue, label, nextIndex, false)
		handlers[scene.InputEnter] = handlers[scene.InputContinue]
	}
	if pageIndex > 0 {
		addInput(scene.InputBack, message.New("playback.back"), pageIndex-1, false)
	}
	if isAutomatic {
		addInput(scene.InputUp, message.New("playback.stop_paging"), pageIndex, false)
		step.AutoAdvanceDelay = PageDuration
		step.HandleTimeout = p.newPageTurner(nextIndex, true)
	} else {
		addInput(scene.InputUp, message.New("playback.start_paging"), pageIndex, true)
	}
	for _, available := range current.AvailableInputs {
		if handlers[available.Input] == nil {
			inputs = append(inputs, available)
		}
	}
	current.AvailableInputs = inputs
	step.BuildScene = NewStaticScene(current)
	handleOtherInput := step.HandleInput
	step.HandleInput = func(input scene.Input) error {
		if handler := handlers[input]; handler != nil {
			return handler()
		}
		if handleOtherInput == nil {
			return nil
		}
		return handleOtherInput(input)
	}
	return step
}

func (p Pager) newPageTurner(pageIndex int, isAutomatic bool) func() error {
	return func() error {
		step := p.NewStep(pageIndex, isAutomatic)
		if pageIndex == p.PageCount-1 {
			step = GuardInput(step) // A repeated press must not pass from the last page to whatever follows.
		}
		p.Playback.PlaySteps(SuppressEffects(step)...)
		return nil
	}
}

// SplitIntoPages returns the fewest pages of at most maxPageSize that hold itemCount, and their balanced size.
func SplitIntoPages(itemCount, maxPageSize int) (pageCount, pageSize int) {
	pageCount = max(1, (itemCount+maxPageSize-1)/maxPageSize)
	return pageCount, (itemCount + pageCount - 1) / pageCount
}
