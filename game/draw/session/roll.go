package session

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// The durations of the animation before a reveal.
const (
	raffleRollDuration  = 3 * time.Second
	defaultRollDuration = 800 * time.Millisecond
)

// rollTiming is a copy of the settings that a job may read.
type rollTiming struct {
	speed wheel.AnimationSpeed
	// raffleDuration is that of a raffle's roll.
	raffleDuration time.Duration
}

func getRollTiming(env *game.Env) rollTiming {
	if env.AnimationSpeed == wheel.SpeedBrisk && env.SpinDuration > 0 {
		return rollTiming{env.AnimationSpeed, env.SpinDuration}
	}
	return rollTiming{env.AnimationSpeed, raffleRollDuration}
}

// candidatePicker selects the names that a roll animation shows. It is independent of the winners.
type candidatePicker struct {
	gameID store.GameID
	// candidates holds those of each place that the scene shows.
	candidates map[int]draw.Candidates
}

// newCandidatePicker returns the picker for places of event, which must not have been applied to d.
// It reports false if none of them has a candidate.
func (d *drawState) newCandidatePicker(event drawEvent, places placeRange) (picker candidatePicker, ok bool) {
	picker = candidatePicker{gameID: d.ID, candidates: map[int]draw.Candidates{}}
	candidatesByCondition := map[list.Condition]draw.Candidates{}
	for i := range places.countPlaces() {
		condition := d.draw.GetPrize(places.first + i).Condition
		candidates, isCached := candidatesByCondition[condition]
		if !isCached {
			candidates = d.draw.SelectCandidates(d.getLastReveal().last, condition, event.AbsentPlace)
			candidatesByCondition[condition] = candidates
		}
		picker.candidates[places.first+i] = candidates
		ok = ok || candidates.Len() > 0
	}
	return picker, ok
}

// pickName returns the name that place shows at tickIndex, or "" if there is no candidate.
func (p candidatePicker) pickName(place, tickIndex int) string {
	candidates := p.candidates[place]
	if candidates.Len() == 0 {
		return ""
	}
	random := rand.NewPCG(uint64(p.gameID)<<32+uint64(place), uint64(tickIndex))
	return candidates.GetName(int64(random.Uint64()>>2) % candidates.Len())
}

// buildRollSteps returns the animation, if any, in which the entries that can still win roll past before event.
// event must not have been applied to d.
func (d *drawState) buildRollSteps(timing rollTiming, event drawEvent) []game.Step {
	if timing.speed == wheel.SpeedInstant || d.Purpose == PurposeTeams || !event.isReveal() && !event.isAbsence() {
		return nil
	}
	revealedCount := d.getLastReveal().last
	places := placeRange{first: revealedCount + 1, last: event.RevealedCount}
	if event.isAbsence() {
		places = placeRange{event.AbsentPlace, event.AbsentPlace}
	}
	places, pageCount := d.getPage(places, 0)
	picker, hasCandidates := d.newCandidatePicker(event, places)
	if !hasCandidates {
		return nil
	}
	duration := defaultRollDuration
	if d.Purpose == PurposeRaffle {
		duration = timing.raffleDuration
	}
	content := d.buildContent(places)
	content.IsRolling = true
	content.PageCount = pageCount
	content.RevealedCount = revealedCount
	buildScene := func(elapsed time.Duration) scene.Scene {
		// The rate decreases linearly from 20 to 4 ticks a second.
		seconds := elapsed.Seconds()
		wholeTicks, progress := math.Modf(20*seconds - 8*seconds*seconds/duration.Seconds())
		tickCount := int(wholeTicks)
		frame := content
		frame.RollProgress = progress
		frame.Winners = slices.Clone(content.Winners)
		for i := range frame.Winners {
			winner := &frame.Winners[i]
			winner.Name = message.Verbatim(picker.pickName(winner.Number, tickCount))
			winner.NextName = message.Verbatim(picker.pickName(winner.Number, tickCount+1))
			winner.IsTicket = !d.HasList()
			winner.ReplacedName = ""
			winner.Picture = nil
		}
		return scene.Scene{Content: frame, Caption: d.formatCaption(frame.Winners[0]), TickCount: tickCount}
	}
	return []game.Step{{BuildScene: buildScene, AnimationDuration: duration}}
}
