package session

import (
	"cmp"
	"time"

	"spinoff/game"
	"spinoff/game/contest"
	"spinoff/game/fullshow"
	"spinoff/game/item"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/picture"
	"spinoff/game/pricing"
	"spinoff/game/scene"
	"spinoff/game/showcase"
	"spinoff/game/wheel"
)

// priceRevealDuration is the length of the animation that uncovers a price, and revealTickCount its ticks.
const (
	priceRevealDuration = 1800 * time.Millisecond
	revealTickCount     = 8
)

var continueInputs = scene.OfferInput(scene.InputContinue, message.New("playback.continue"))

// view builds the scenes of one state, both for play and for a replay.
type view struct {
	fullshow.State
	pictures map[item.ID]*picture.Picture
	// revealed is the game to which the current animation leads, and motion its progress. Otherwise both are zero.
	revealed contest.Game
	motion   float64

	// The remaining fields are zero in a replay.

	typed game.InputBuffer
	// problem is why the last typed amount was refused.
	problem message.Message
	// columnOffset is the distance of the chip from the middle column.
	columnOffset   int
	now            time.Time
	isCoachEnabled bool
	bidAdvice      *onebid.Solution
}

// presentation is what a game adds to the frame of a scene.
type presentation struct {
	lines  []scene.Line
	advice message.Message
	// subject names the item, for a display that shows only the caption.
	subject message.Message
	effect  scene.EffectKind
	inputs  []scene.AvailableInput
	// tickCount, if it is not 0, replaces the ticks of a reveal.
	tickCount    int
	buildContent func(scene.ShowFrame) scene.Content
}

func (p *presentation) addLine(text message.Message, tone scene.Tone) {
	p.lines = append(p.lines, scene.Line{Text: text, Tone: tone})
}

// addVerdict adds a line and an effect for a right or a wrong answer.
func (p *presentation) addVerdict(isRight bool, rightText, wrongText message.Message) {
	if isRight {
		p.addLine(rightText, scene.TonePositive)
		p.effect = scene.EffectDollar
	} else {
		p.addLine(wrongText, scene.ToneNegative)
		p.effect = scene.EffectBust
	}
}

func offerContinue(label message.Message) []scene.AvailableInput {
	return scene.OfferInput(scene.InputContinue, label)
}

func (v view) present() presentation {
	switch v.Phase {
	case fullshow.PhaseOpening:
		return v.presentOpening()
	case fullshow.PhaseIntro:
		return v.presentIntro()
	case fullshow.PhaseFinished:
		return v.presentBoard()
	default:
	}
	switch current := v.Game.(type) {
	case onebid.Round:
		return v.presentOneBid(current)
	case pricing.Clock:
		return v.presentClock(current)
	case pricing.HigherLower:
		return v.presentHigherLower(current)
	case pricing.Cliff:
		return v.presentCliff(current)
	case pricing.PegBoard:
		return v.presentPegBoard(current)
	default:
		return v.presentShowcase(current.(showcase.Game))
	}
}

func (v view) buildScene() scene.Scene {
	p := v.present()
	frame := scene.ShowFrame{Heading: v.getHeading(), Progress: v.describeProgress(), Lines: p.lines, Motion: v.motion}
	if !v.problem.IsZero() {
		frame.Lines = []scene.Line{p.lines[0], {Text: v.problem, Tone: scene.ToneNegative}}
	}
	if v.isCoachEnabled {
		frame.Advice = p.advice
	}
	if v.HasMadeUpPrices && v.Format != fullshow.FormatShowdown {
		frame.Note = message.New("show.made_up")
	}
	current := newScene(p.buildContent(frame), frame, p.effect, p.inputs)
	current.Caption = message.Join(" · ", p.subject, current.Caption, v.formatTyped())
	current.TickCount = cmp.Or(p.tickCount, int(v.motion*revealTickCount))
	switch {
	case v.IsComputerTurn():
		current.AvailableInputs = continueInputs
	case v.GetNeed() == contest.NeedAmount:
		current.AcceptsText = true
		current.TypedText = string(v.typed)
		current.AvailableInputs = scene.OfferInput(scene.InputEnter, message.New("show.submit_amount"))
	case current.AvailableInputs == nil && v.Phase != fullshow.PhaseFinished:
		current.AvailableInputs = continueInputs
	}
	return current
}

func newScene(
	content scene.Content, frame scene.ShowFrame, effect scene.EffectKind, inputs []scene.AvailableInput,
) scene.Scene {
	var sentences []message.Message
	for _, line := range frame.Lines[:min(len(frame.Lines), 2)] {
		sentences = append(sentences, line.Text)
	}
	return scene.Scene{Content: content, Caption: message.Join(" ", sentences...), Effect: effect, AvailableInputs: inputs}
}

// buildRevealSteps returns the animation from v to after, or no step if that reveals nothing or the pace is instant.
func (v view) buildRevealSteps(env *game.Env, after fullshow.State) []game.Step {
	if v.Phase != fullshow.PhasePlaying || after.SegmentIndex != v.SegmentIndex ||
		env.AnimationSpeed == wheel.SpeedInstant {
		return nil
	}
	duration := getRevealDuration(v.Game, after.Game)
	if duration == 0 {
		return nil
	}
	v.revealed = after.Game
	return []game.Step{{AnimationDuration: duration, BuildScene: func(elapsed time.Duration) scene.Scene {
		const minMotion = 1e-6 // A Motion of 0 means that nothing is being revealed.
		frame := v
		frame.motion = min(max(float64(elapsed)/float64(duration), minMotion), 1)
		current := frame.buildScene()
		current.Effect = scene.EffectNone
		return current
	}}}
}

// getRevealDuration returns the length of the animation between two consecutive states of a game, or 0.
func getRevealDuration(before, after contest.Game) time.Duration {
	switch current := before.(type) {
	case onebid.Round:
		if current.Phase == onebid.PhaseBidsIn && after.GetNeed() == contest.NeedContinue {
			return priceRevealDuration
		}
	case showcase.Game:
		if next := after.(showcase.Game).Phase; next == showcase.PhaseFirstRevealed || next == showcase.PhaseRevealed {
			return 2 * priceRevealDuration
		}
	case pricing.HigherLower:
		if next := after.(pricing.HigherLower).Phase; next == pricing.PhaseRevealed {
			return priceRevealDuration
		} else if next == pricing.PhaseOpen {
			return 2 * priceRevealDuration
		}
	case pricing.Cliff:
		if next := after.(pricing.Cliff); next.Phase == pricing.PhaseRevealed {
			return planClimb(next).getDuration()
		}
	case pricing.PegBoard:
		if next := after.(pricing.PegBoard).Phase; next == pricing.PhaseRevealed {
			return priceRevealDuration
		} else if next == pricing.PhaseLanded {
			return chipFallDuration
		}
	}
	return 0
}

func (v view) isRevealing() bool { return v.revealed != nil }

func (v view) getName(seat int) message.Message { return message.Name(v.GetSeatedPlayer(seat).Name) }

func (v view) formatAmount(amount money.Amount) message.Message {
	return v.Currency.FormatAmount(amount)
}

// formatTyped returns the digits so far with the currency, or the empty message.
func (v view) formatTyped() message.Message {
	if v.typed == "" {
		return message.Message{}
	}
	return v.Currency.AttachSymbol(message.Verbatim(string(v.typed)))
}

// newItem returns source without its price.
func (v view) newItem(source item.Item, status scene.ItemStatus) scene.ShowItem {
	return scene.ShowItem{Name: source.Name, Picture: v.pictures[source.ID], Status: status}
}

// newDecidedItem returns source with its price, as won or lost.
func (v view) newDecidedItem(source item.Item, isWon bool) scene.ShowItem {
	shown := v.newItem(source, scene.ItemLost)
	if isWon {
		shown.Status = scene.ItemWon
	}
	shown.Price = v.formatAmount(source.Price)
	return shown
}

// newQuizItem returns the item at index of a pricing game. isRight is called only if it has been revealed.
func (v view) newQuizItem(quiz pricing.Quiz, source item.Item, index int, isRight func(int) bool) scene.ShowItem {
	switch {
	case index < quiz.CountRevealed():
		return v.newDecidedItem(source, isRight(index))
	case index != quiz.ItemIndex:
		return v.newItem(source, scene.ItemWaiting)
	}
	shown := v.newItem(source, scene.ItemActive)
	if v.isRevealing() {
		shown.Price = v.formatAmount(source.Price)
	}
	return shown
}

func (v view) newBidder(seat int, bid money.Amount) scene.Bidder {
	bidder := scene.Bidder{Name: v.GetSeatedPlayer(seat).Name, IsComputer: v.GetSeatedPlayer(seat).IsComputer}
	if bid > 0 {
		bidder.Bid = v.formatAmount(bid)
	} else if v.IsAnswerNeeded() && seat == v.Game.GetSeat() {
		bidder.Status = scene.BidderActive
		bidder.Bid = v.formatTyped()
	}
	return bidder
}
