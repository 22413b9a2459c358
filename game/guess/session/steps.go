package session

import (
	"time"

	"spinoff/game"
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// nodeDuration is how long each node of the flowchart is highlighted.
const nodeDuration = 550 * time.Millisecond

var (
	openingNodes = []scene.FlowchartNode{scene.NodeStart, scene.NodeChoose, scene.NodeAnnounce, scene.NodeAsk}
	replyNodes   = map[guess.Reply]scene.FlowchartNode{
		guess.ReplyTooLow:  scene.NodeTooLow,
		guess.ReplyTooHigh: scene.NodeTooHigh,
		guess.ReplyCorrect: scene.NodeCorrect,
	}
)

// syncPrintProgress copies the progress of the current step to s.paper. It must precede any change to s.paper.
func (s *Session) syncPrintProgress() {
	if s.isPrintProgressStale {
		s.paper.unprintedCount = s.GetScene().Content.(scene.Guess).UnprintedCount
		s.isPrintProgressStale = false
	}
}

// playStep animates the printing and highlights nodes in order. The step accepts input throughout, with no guard.
func (s *Session) playStep(nodes ...scene.FlowchartNode) {
	s.syncPrintProgress()
	unprintedCount := s.paper.unprintedCount
	printDuration := s.paper.computePrintDuration(s.env.AnimationSpeed)
	var flowchartDuration time.Duration
	if s.GetSettings().ShowFlowchart && s.env.AnimationSpeed != wheel.SpeedInstant {
		flowchartDuration = nodeDuration * time.Duration(len(nodes)-1)
	}
	staticScene, staticContent := s.buildStaticScene()
	isLimitPrompt := s.phase == phaseLimitPrompt
	buildScene := func(elapsed time.Duration) scene.Scene {
		content := staticContent
		content.Paper = s.paper.lines
		content.ShowNumberLine = s.GetSettings().ShowNumberLine
		content.ShowFlowchart = s.GetSettings().ShowFlowchart
		switch {
		case isLimitPrompt:
			content.ActiveNode = scene.NodeStart
		case elapsed < flowchartDuration:
			content.ActiveNode = nodes[elapsed/nodeDuration]
		default:
			content.ActiveNode = nodes[len(nodes)-1]
		}
		if elapsed < printDuration {
			printedCount := int(float64(unprintedCount) * elapsed.Seconds() / printDuration.Seconds())
			content.UnprintedCount = unprintedCount - printedCount
		}
		current := staticScene
		current.Content = content
		current.TypedText = string(s.buffer) + paperAnswers[s.selectedReply]
		if s.isInLesson() && s.buffer == "" {
			current.KeypadDigits = "1234567890" // This lets a clicker's blank key work between guesses.
		}
		current.TickCount = s.paper.totalCount - content.UnprintedCount + len(s.buffer)
		return current
	}
	s.isPrintProgressStale = true
	s.PlaySteps(game.Step{
		BuildScene:        buildScene,
		AnimationDuration: max(printDuration, flowchartDuration),
		HandleInput:       s.handleInput,
	})
}

// buildStaticScene returns the parts of the scene that are constant during a step, which include every try.
func (s *Session) buildStaticScene() (scene.Scene, scene.Guess) {
	content := buildContent(s.round, s.reply)
	static := scene.Scene{AcceptsText: !s.IsReversed(), DisablesScrollKeys: s.IsReversed() && s.phase != phaseReplay}
	switch {
	case s.phase == phaseReplay:
		static.AcceptsText = false
	case s.phase == phaseResult:
		nextHeading := content.Heading
		content = buildContent(s.result.round, s.result.reply)
		content.NextHeading = nextHeading
		static.AvailableInputs = scene.OfferInput(scene.InputEnter, message.New("guess_session.next_game"))
		static.Effect = scene.EffectWin
		if !s.result.round.getRules().IsWon() {
			static.Effect = scene.EffectBust
		}
	case s.phase == phaseLimitPrompt:
		static.AvailableInputs = scene.OfferInput(scene.InputEnter, message.New("guess_session.set_limit"))
	case s.IsReversed():
		content.ComputerGuess = s.round.getComputerGuess()
		content.SelectedAnswer = replyNodes[s.selectedReply]
		static.AvailableInputs = s.listReversedInputs()
	default:
		static.AvailableInputs = scene.OfferInput(scene.InputEnter, message.New("guess_session.guess"))
	}
	static.Caption = content.Lines[0].Text
	return static, content
}

func buildContent(round roundLog, reply replyText) scene.Guess {
	content := scene.Guess{
		Heading:           round.Setup.getHeading().Or(message.New("guess_session.heading")),
		Lines:             reply.lines,
		LinesFormSentence: reply.isOneSentence,
		Limit:             round.Setup.Limit,
	}
	remaining := guess.Interval{Low: 1, High: content.Limit}
	for _, try := range round.Events {
		content.Tries = append(content.Tries, scene.Try{
			Number:      try.Guess,
			Result:      replyNodes[try.Reply],
			IsRedundant: !remaining.ContainsNumber(try.Guess),
		})
		if next := remaining.ApplyTry(try); next.Low <= next.High {
			remaining = next
		} else {
			content.IsContradictory = true
		}
	}
	content.Low = remaining.Low
	content.High = remaining.High
	return content
}
