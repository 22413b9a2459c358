package session

import (
	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// showReady enters phaseReady with resolved.
func (s *Session) showReady(resolved resolvedPlan) {
	s.phase = phaseReady
	s.state = drawState{resolvedPlan: resolved}
	label := message.New("draw_session.draw")
	if resolved.IsWitnessed {
		label = message.New("draw_session.lock")
	}
	poolSize := resolved.pool.DescribeSize()
	ready := scene.Scene{
		Content: scene.Draw{
			Phase:      scene.DrawReady,
			Title:      message.Verbatim(resolved.Title),
			Lines:      scene.NewLines(poolSize, resolved.describePrizes(resolved.rules)),
			TotalCount: resolved.rules.CountPlaces(),
		},
		Caption:         message.New("draw_session.ready").With("Pool", poolSize),
		AvailableInputs: scene.OfferInput(scene.InputContinue, label),
	}
	s.PlaySteps(game.GuardInput(game.Step{
		BuildScene: game.NewStaticScene(ready),
		HandleInput: game.HandleConfirmation(func() error {
			s.lockPlan(resolved.Plan, 0)
			return nil
		}),
	}))
}

// stepBuilder collects the inputs of a static scene.
type stepBuilder struct {
	scene    scene.Scene
	handlers map[scene.Input]func()
}

func newStepBuilder(s scene.Scene) *stepBuilder {
	return &stepBuilder{scene: s, handlers: map[scene.Input]func(){}}
}

// addInput offers input. description, which may be empty, is for the presenter.
func (b *stepBuilder) addInput(input scene.Input, label, description message.Message, handler func()) {
	b.scene.AvailableInputs = append(b.scene.AvailableInputs,
		scene.AvailableInput{Input: input, Label: label, Description: description})
	b.handlers[input] = handler
}

func (b *stepBuilder) buildStep() game.Step {
	b.handlers[scene.InputEnter] = b.handlers[scene.InputContinue]
	return game.Step{
		BuildScene: game.NewStaticScene(b.scene),
		HandleInput: func(input scene.Input) error {
			if handler := b.handlers[input]; handler != nil {
				handler()
			}
			return nil
		},
	}
}

// newResultStep returns the step that shows the result of the last event, and accepts the inputs that are then valid.
func (s *Session) newResultStep() game.Step {
	if s.phase == phaseLocked {
		return s.newPublicValueStep(message.Message{}, scene.EffectLanding)
	}
	if !s.state.grouping.IsZero() {
		return s.newGroupingStep()
	}
	places := s.state.getCurrentPlaces()
	pager := game.Pager{Playback: &s.Playback, PageCount: s.state.countPages(places)}
	pager.BuildStep = func(pageIndex int) game.Step {
		builder := newStepBuilder(s.state.buildResultScene(places, pageIndex))
		nextPlace := s.state.getLastReveal().last + 1
		switch placeCount := s.state.draw.CountPlaces(); {
		case nextPlace <= placeCount && s.state.hasPrizeSlide(nextPlace):
			prize := s.state.draw.GetPrize(nextPlace).DescribePrize()
			builder.addInput(scene.InputContinue, message.New("draw_session.show_prize"),
				message.New("draw_session.show_prize_description").With("Prize", prize), s.presentNextPlace)
			s.addGroupInput(builder)
		case nextPlace <= placeCount:
			s.addRevealInputs(builder, nextPlace)
		case s.state.Purpose == PurposeSample:
			builder.addInput(scene.InputContinue, message.New("playback.continue"), message.Message{}, s.showCompleteSample)
		case s.state.hasBoardAfter(places):
			builder.addInput(scene.InputContinue, message.New("draw_session.show_board"),
				message.New("draw_session.show_board_description"), s.showBoard)
		}
		s.addAbsenceInput(builder, places)
		return builder.buildStep()
	}
	return pager.NewStep(0, false)
}

// presentNextPlace shows the slide of the next place's prize if it has one, and otherwise reveals its winner.
func (s *Session) presentNextPlace() {
	nextPlace := s.state.getLastReveal().last + 1
	if !s.state.hasPrizeSlide(nextPlace) {
		s.revealWinners(s.state.Purpose.getRevealCount())
		return
	}
	builder := newStepBuilder(s.state.buildPrizeScene(nextPlace))
	s.addRevealInputs(builder, nextPlace)
	s.addBackInput(builder)
	s.addAbsenceInput(builder, noPlaces)
	s.PlaySteps(game.GuardInput(builder.buildStep()))
}

// showBoard shows all winners of a finished raffle.
func (s *Session) showBoard() {
	pager := game.Pager{Playback: &s.Playback, PageCount: s.state.countPages(s.state.getAllPlaces())}
	pager.BuildStep = func(pageIndex int) game.Step {
		builder := newStepBuilder(s.state.buildBoardScene(pageIndex))
		s.addBackInput(builder)
		s.addAbsenceInput(builder, noPlaces)
		return builder.buildStep()
	}
	s.PlaySteps(game.GuardInput(pager.NewStep(0, true)))
}

// addBackInput leads from a slide back to the last result.
func (s *Session) addBackInput(builder *stepBuilder) {
	if s.state.draw.CountRevealed() > 0 {
		builder.addInput(scene.InputBack, message.New("playback.back"), message.Message{},
			func() { s.PlaySteps(game.SuppressEffects(s.newResultStep())...) })
	}
}

func (s *Session) addRevealInputs(builder *stepBuilder, nextPlace int) {
	purpose := s.state.Purpose
	label := message.New("draw_session.next")
	var description message.Message
	if purpose == PurposeRaffle {
		label = message.New("draw_session.reveal")
		if name := s.state.draw.GetPrize(nextPlace).Name; name != "" {
			description = message.New("draw_session.reveal_description").With("Prize", name)
		}
	}
	builder.addInput(scene.InputContinue, label, description, func() { s.revealWinners(purpose.getRevealCount()) })
	s.addGroupInput(builder)
}

func (s *Session) addGroupInput(builder *stepBuilder) {
	if groupSize := s.state.getGroupSize(); groupSize > 1 && s.state.Purpose.getRevealCount() == 1 {
		builder.addInput(scene.InputDown, message.New("draw_session.reveal_group").With("Count", groupSize),
			message.Message{}, func() { s.revealWinners(groupSize) })
	}
}

// addAbsenceInput offers the first of shownPlaces as absent or, if there is none, the last revealed.
func (s *Session) addAbsenceInput(builder *stepBuilder, shownPlaces placeRange) {
	defaultPlace := s.state.draw.CountRevealed()
	if s.state.Purpose != PurposeRaffle || defaultPlace == 0 {
		return
	}
	if !shownPlaces.isEmpty() {
		defaultPlace = shownPlaces.first
	}
	builder.addInput(scene.InputDelete, message.New("draw_session.mark_absent"), message.Message{},
		func() { s.OnAbsenceRequested(defaultPlace) })
}
