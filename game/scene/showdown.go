package scene

import (
	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// ShowdownPhase is the screen of the Prime program that a Showdown is on.
type ShowdownPhase uint8

// The phases of a Showdown.
const (
	ShowdownMenu   ShowdownPhase = iota // before a game: the wheel at rest, and Dialog with the menu of games
	ShowdownIntro                       // up to five Lines of introduction, also for a spin-off
	ShowdownWheel                       // the wheel, with up to two Lines
	ShowdownDollar                      // "Ann has $1.00!" and "$1,000 bonus!"
	ShowdownFinal                       // every Player's score, and one Line naming the winner
)

// Showdown is a Showcase Showdown. In its messages, players' names are message.Name arguments.
type Showdown struct {
	Phase ShowdownPhase
	// Heading names the part of the game: "Showcase Showdown", "Spin-off", "Bonus Spin", "Heat 2".
	Heading message.Message
	Wheel   Wheel
	Players []Player
	// ScoreToBeat is 0 until a player has a score.
	ScoreToBeat wheel.Cents
	Lines       []Line
	// Dialog, if not nil, overlays the rest. InputContinue closes a message, and SelectItem chooses from a menu.
	Dialog *Dialog
	// IntroLines are set with the first announcement, which the Prime program shows over its introduction.
	IntroLines []Line
	// NameForm, if not nil, replaces the menu on a calculator while a name is typed.
	NameForm *NameForm
	// Advice is the coach's advice at a choice, or nil.
	Advice *Advice
	// ShowProbabilities is true if every Player's WinProbability is to be shown.
	ShowProbabilities bool
}

// NameForm is the name that is being typed for one seat.
type NameForm struct {
	Title message.Message
	Name  string
}

// Player is one podium.
type Player struct {
	Name       string
	IsComputer bool
	// IsActive is true for the player whose turn it is.
	IsActive bool
	// Spins are the one or two landings of the turn so far. Score is their total, or 0 if that exceeds $1.00.
	Spins []wheel.Cents
	Score wheel.Cents
	// IsScorePreset is true if Score was set up instead of spun. Spins is then empty.
	IsScorePreset bool
	// SpinoffScore is the landing in this player's latest spin-off, or 0.
	SpinoffScore   wheel.Cents
	Bonus          showdown.Dollars
	Status         PlayerStatus
	WinProbability float64
}

// HasScore reports whether Score is valid.
func (p Player) HasScore() bool { return len(p.Spins) > 0 || p.IsScorePreset }

// HasGoneOver reports whether the turn exceeded $1.00. Unlike StatusOver, it remains true in a spin-off.
func (p Player) HasGoneOver() bool { return p.HasScore() && p.Score == 0 }

// PlayerStatus is a player's position in the game.
type PlayerStatus uint8

// The statuses.
const (
	StatusPlaying PlayerStatus = iota // has a turn or a spin-off to finish
	StatusLeading                     // holds or shares the score to beat
	StatusBeaten
	StatusOver
	StatusWinner
)

// Advice is the probability of winning with each choice.
type Advice struct {
	// IsWithheld is true in class mode until the class has voted. The probabilities are then 0.
	IsWithheld                       bool
	StayProbability, SpinProbability float64
	// RecommendsSpin is the coach's choice. When it plays for money, that may have the lower probability.
	RecommendsSpin bool
}

func (Showdown) isContent() {}
