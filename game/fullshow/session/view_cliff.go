package session

import (
	"time"

	"spinoff/game/message"
	"spinoff/game/pricing"
	"spinoff/game/scene"
)

// The timing of a climb. Its first pause hides whether the climber will move at all.
const (
	climbPauseDuration = 700 * time.Millisecond
	climbStepDuration  = 260 * time.Millisecond
	fallDuration       = 1100 * time.Millisecond
)

// climb is the climber's walk for one item, between two values of scene.CliffClimber.Position.
type climb struct{ start, end int }

func planClimb(revealed pricing.Cliff) climb {
	return climb{revealed.CountSteps(revealed.ItemIndex), revealed.CountSteps(revealed.ItemIndex + 1)}
}

func (c climb) getWalkDuration() time.Duration {
	return time.Duration(min(c.end, pricing.MaxStepCount)-c.start) * climbStepDuration
}

func (c climb) getDuration() time.Duration {
	if c.end > pricing.MaxStepCount {
		return climbPauseDuration + c.getWalkDuration() + fallDuration
	}
	return climbPauseDuration + c.getWalkDuration()
}

func (c climb) getPosition(motion float64) float64 {
	elapsed := max(motion*float64(c.getDuration())-float64(climbPauseDuration), 0)
	walked := min(elapsed, float64(c.getWalkDuration()))
	return float64(c.start) + walked/float64(climbStepDuration) + (elapsed-walked)/float64(fallDuration)
}

func (v view) presentCliff(current pricing.Cliff) presentation {
	stepCount := current.CountSteps(current.CountRevealed())
	content := scene.CliffClimber{
		PlayerName: v.GetSeatedPlayer(
			0,
		).Name,
		Prize:    v.newItem(current.Prize, scene.ItemWaiting),
		Position: float64(stepCount),
	}
	for index, source := range current.Items {
		content.Items[index] = v.newQuizItem(current.Quiz, source, index, current.IsRight)
		if index < current.CountAnswered() {
			content.Guesses[index] = v.formatAmount(current.Guesses[index])
		}
	}
	active := &content.Items[current.ItemIndex]
	spareCount := pricing.MaxStepCount - stepCount
	p := presentation{subject: message.Name(active.Name), buildContent: func(frame scene.ShowFrame) scene.Content {
		content.ShowFrame = frame
		return content
	}}
	switch {
	case current.Phase == pricing.PhaseAsking:
		content.Guesses[current.ItemIndex] = v.formatTyped()
		p.addLine(message.New("show.guess_prompt").With("Name", v.getName(0)), scene.ToneNeutral)
		p.advice = message.New("show.advice_cliff").With("Count", spareCount).
			With("Each", spareCount/(pricing.CliffItemCount-current.ItemIndex))
	case current.Phase == pricing.PhaseAnswered:
		guessed := content.Guesses[current.ItemIndex]
		p.addLine(message.New("show.says_amount").With("Name", v.getName(0)).With("Amount", guessed), scene.ToneNeutral)
		p.inputs = offerContinue(message.New("show.start_climb"))
		if v.isRevealing() {
			active.Price = message.Message{}
			content.Position = planClimb(v.revealed.(pricing.Cliff)).getPosition(v.motion)
			p.tickCount = 1 + int(content.Position)
		}
	case current.IsDecided():
		isWon := current.IsRight(current.ItemIndex)
		content.Prize = v.newDecidedItem(current.Prize, isWon)
		v.addPrizeVerdict(&p, isWon, message.New("show.climber_fell"))
		p.addLine(message.New("show.price_was").With("Amount", active.Price), scene.ToneNeutral)
	default:
		p.addVerdict(true, message.New("show.price_was").With("Amount", active.Price), message.Message{})
		p.addLine(message.New("show.steps_left").With("Count", spareCount), scene.ToneNeutral)
	}
	return p
}
