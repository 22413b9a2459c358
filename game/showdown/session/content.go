package session

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// questionChoices are the items of the spin-or-stay menu, in the order of the Prime program.
var questionChoices = []choice{choiceSpin, choiceStay}

func (b stepBuilder) getPlayerName(seat showdown.Seat) message.Message {
	return message.Name(b.players[seat].Name)
}

// buildContent returns snapshot before its next event, with the wheel in the middle of its slot.
func (b stepBuilder) buildContent(snapshot roundSnapshot, phase scene.ShowdownPhase) scene.Showdown {
	content := scene.Showdown{
		Phase:       phase,
		Heading:     b.title.Or(message.New("showdown.heading")),
		Wheel:       scene.NewDollarWheel(snapshot.wheelSlot.Middle()),
		ScoreToBeat: snapshot.ToBeat(),
	}
	switch {
	case snapshot.Need().Bonus():
		content.Heading = message.New("showdown.heading_bonus_spin")
		content.ScoreToBeat = 0
	case snapshot.Need() == showdown.SpinoffSpin:
		content.Heading = message.New("showdown.heading_spinoff")
	case snapshot.isFinished():
		content.ScoreToBeat = 0
	}
	for i := range b.players {
		content.Players = append(content.Players, b.buildPlayer(snapshot, showdown.Seat(i)))
	}
	return content
}

func (b stepBuilder) buildPlayer(snapshot roundSnapshot, seat showdown.Seat) scene.Player {
	spins := snapshot.spins[seat]
	player := scene.Player{
		Name:          b.players[seat].Name,
		IsComputer:    b.players[seat].IsComputer(),
		IsActive:      seat == snapshot.Seat() && !snapshot.isFinished(),
		Spins:         slices.DeleteFunc(spins[:], func(amount wheel.Cents) bool { return amount == 0 }),
		Score:         snapshot.Score(seat),
		IsScorePreset: int(seat) < snapshot.presetSeatCount,
		Bonus:         snapshot.Bonus(seat),
		Status:        getPlayerStatus(snapshot, seat),
	}
	if !snapshot.Waiting().Has(seat) {
		player.SpinoffScore = snapshot.spinoffScores[seat]
	}
	return player
}

func getPlayerStatus(snapshot roundSnapshot, seat showdown.Seat) scene.PlayerStatus {
	switch {
	case snapshot.isFinished() && seat == snapshot.Seat():
		return scene.StatusWinner
	case snapshot.Waiting().Has(seat):
		return scene.StatusPlaying
	case snapshot.Over(seat) && snapshot.spinoffScores[seat] == 0:
		return scene.StatusOver
	case snapshot.Leaders().Has(seat):
		return scene.StatusLeading
	}
	return scene.StatusBeaten
}

// buildAnnouncement returns the content before a spin. lastPosition is where the wheel was last shown.
func (b stepBuilder) buildAnnouncement(snapshot roundSnapshot, lastPosition wheel.Position) scene.Showdown {
	name := b.getPlayerName(snapshot.Seat())
	content := b.buildContent(snapshot, scene.ShowdownWheel)
	content.Wheel.Position = snapshot.getStartPosition(lastPosition)
	content.Dialog = new(scene.Dialog)
	if snapshot.isInitial() && b.title.IsZero() {
		content.IntroLines = b.buildIntroLines(snapshot)
	}
	need := snapshot.Need()
	switch {
	case need == showdown.FirstSpin, b.isOriginalSpeed() && snapshot.isOpeningSpinoff():
		content.Dialog.Title = message.New("showdown.first_spin").With("Name", name)
	case need == showdown.SecondSpin:
		content.Dialog.Title = message.New("showdown.second_spin").With("Name", name)
	case need == showdown.SpinoffSpin:
		content.Dialog.Title = message.New("showdown.spinoff_spin").With("Name", name)
	case b.isOriginalSpeed() && snapshot.Round().Rules == showdown.Calculator:
		content.Dialog.Title = message.New("showdown.heading_bonus_spin")
	default:
		content.Dialog.Title = message.New("showdown.bonus_spin").With("Name", name)
	}
	return content
}

// buildQuestion returns the spin-or-stay menu, with the item of selected highlighted.
func (b stepBuilder) buildQuestion(
	snapshot roundSnapshot, lastPosition wheel.Position, selected choice,
) scene.Showdown {
	content := b.buildContent(snapshot, scene.ShowdownWheel)
	content.Wheel.Position = snapshot.getStartPosition(lastPosition)
	content.Lines = scene.NewLines(b.describeScore(snapshot.Seat(), snapshot.Score(snapshot.Seat())))
	content.Dialog = &scene.Dialog{
		Title:         b.formatQuestion(snapshot, "\n"),
		Items:         []message.Message{message.New("showdown.question_spin"), message.New("showdown.question_stay")},
		SelectedIndex: slices.Index(questionChoices, selected),
	}
	return content
}

// formatQuestion returns the score to beat and the spin-or-stay question, with separator between them.
func (b stepBuilder) formatQuestion(snapshot roundSnapshot, separator string) message.Message {
	var scoreToBeat message.Message
	if b.isOriginalSpeed() {
		scoreToBeat = message.New("showdown.score_to_beat").With("Score", snapshot.ToBeat())
	} else if snapshot.ToBeat() > 0 {
		scoreToBeat = message.New("showdown.score_to_beat").With("Score", snapshot.ToBeat().Describe())
	}
	return message.Join(separator, scoreToBeat, message.New("showdown.question"))
}

func (b stepBuilder) describeScore(seat showdown.Seat, score wheel.Cents) message.Message {
	name := b.getPlayerName(seat)
	switch {
	case score == wheel.OneDollar:
		return message.New("showdown.has_dollar").With("Name", name)
	case b.isOriginalSpeed():
		return message.New("showdown.has_cents").With("Name", name).With("Count", score)
	}
	return message.New("showdown.has_score").With("Name", name).With("Score", score.Describe())
}

func (b stepBuilder) buildFinalScores(snapshot roundSnapshot) scene.Showdown {
	winner := b.getPlayerName(snapshot.Seat())
	text := message.New("showdown.wins").With("Name", winner)
	if snapshot.Spinoffs() > 0 {
		text = message.New("showdown.wins_spinoff").With("Name", winner)
	}
	content := b.buildContent(snapshot, scene.ShowdownFinal)
	content.Lines = []scene.Line{{Text: text, Tone: scene.TonePositive}}
	return content
}

// buildLandingContent returns the scores of after, under the heading and the active player of before.
func (b stepBuilder) buildLandingContent(before, after roundSnapshot, position wheel.Position) scene.Showdown {
	previous := b.buildContent(before, scene.ShowdownWheel)
	content := b.buildContent(after, scene.ShowdownWheel)
	content.Heading = previous.Heading
	content.ScoreToBeat = previous.ScoreToBeat
	content.Wheel.Position = position
	for i := range content.Players {
		player := &content.Players[i]
		player.IsActive = i == int(before.Seat())
		if player.Status == scene.StatusWinner {
			player.Status = scene.StatusLeading // Only the final scores name the winner.
		}
		if after.Spinoffs() > before.Spinoffs() {
			player.SpinoffScore = after.spinoffScores[i]
		}
	}
	return content
}

// describeLanding returns the lines and the effect of the landing between before and after.
func (b stepBuilder) describeLanding(before, after roundSnapshot) ([]scene.Line, scene.EffectKind) {
	seat := before.Seat()
	amount := after.lastEvent.Landing
	switch {
	case before.Need().Bonus():
		return b.describeBonusSpin(before, amount)
	case before.Need() == showdown.SpinoffSpin:
		return scene.NewLines(b.describeScore(seat, amount)), scene.EffectLanding
	case after.Over(seat):
		score := before.Score(seat)
		return []scene.Line{
			{Text: message.Join(" = ", message.Join(" + ", score.Describe(), amount.Describe()), (score + amount).Describe())},
			{Text: message.New("showdown.gone_over").With("Name", b.getPlayerName(seat)), Tone: scene.ToneNegative},
		}, scene.EffectBust
	}
	lines := scene.NewLines(b.describeScore(seat, after.Score(seat)))
	if after.Need() == showdown.SecondSpin {
		text := message.New("showdown.must_spin_again").With("Score", after.ToBeat().Describe())
		lines = append(lines, scene.Line{Text: text})
	}
	return lines, scene.EffectLanding
}

func (b stepBuilder) describeBonusSpin(before roundSnapshot, amount wheel.Cents) ([]scene.Line, scene.EffectKind) {
	lines := scene.NewLines(message.New("showdown.bonus_missed"))
	effect := scene.EffectLanding
	if payout := showdown.Payout(amount); payout > 0 {
		text := message.New("showdown.bonus_won").
			With("Name", b.getPlayerName(before.Seat())).With("Amount", payout.Describe())
		lines = []scene.Line{{Text: text, Tone: scene.TonePositive}}
		effect = scene.EffectDollar
	}
	if before.Need() == showdown.BonusSpinoff {
		lines = append(lines, scene.Line{Text: b.describeScore(before.Seat(), amount)})
	}
	return lines, effect
}
