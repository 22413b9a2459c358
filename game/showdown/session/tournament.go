package session

import (
	"fmt"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
	"spinoff/game/tournament"
)

type tournamentSetup struct {
	Title string         `json:"title"`
	Rules showdown.Rules `json:"rules"`
}

// tournamentEvent is the whole bracket after a change, so that a later version cannot draw it differently.
type tournamentEvent = tournament.Bracket

type tournamentReport struct {
	IsFinished bool     `json:"finished"`
	Players    []string `json:"players"`
	Champion   string   `json:"champion,omitzero"`
}

// tournamentLog is a tournament. Its heats are stored as separate matches.
type tournamentLog struct {
	store.Log[tournamentSetup, tournamentEvent]
}

func (l tournamentLog) getBracket() tournament.Bracket { return l.Events[len(l.Events)-1] }

func (t tournamentSetup) buildOutcome(bracket tournament.Bracket) store.Outcome {
	report := tournamentReport{Players: bracket.Names}
	summary := message.New("showdown.summary_tournament").
		With("Title", t.Title).With("Count", len(bracket.Alive())).With("Total", len(bracket.Names))
	if champion, ok := bracket.Champion(); ok {
		report.IsFinished = true
		report.Champion = bracket.Names[champion]
		summary = message.New("showdown.summary_champion").
			With("Title", t.Title).With("Name", message.Name(report.Champion)).With("Count", len(bracket.Names))
	}
	return store.NewOutcome(report.IsFinished, summary, report)
}

// LoadBracket returns the latest bracket of the stored tournament id.
func LoadBracket(database *store.Store, id store.GameID) (tournament.Bracket, error) {
	log, err := store.LoadExistingGame[tournamentSetup, tournamentEvent](database, id)
	if err != nil {
		return tournament.Bracket{}, err
	}
	return tournamentLog{log}.getBracket(), nil
}

// StartTournament draws a tournament of names. A current match or tournament stays in the history.
func (s *Session) StartTournament(title string, names []string, rules showdown.Rules) error {
	// Validate now what each heat validates, or the tournament could never continue.
	if _, err := showdown.Start(showdown.Round{Rules: rules, Players: showdown.MinPlayers}); err != nil {
		return err
	}
	names, err := game.NormalizeNames(names, s.env.Localizer, GetDefaultPlayerName)
	if err != nil {
		return err
	}
	bracket, err := tournament.Draw(names, s.env.Random)
	if err != nil {
		return err
	}
	log := tournamentLog{Kind: TournamentKind, StartTime: s.env.GetTime(), Setup: tournamentSetup{title, rules}}
	return s.commitBracket(log, bracket)
}

// commitBracket appends bracket to log, clears the current match, and shows bracket.
func (s *Session) commitBracket(log tournamentLog, bracket tournament.Bracket) error {
	err := s.env.Store.RunTransaction(func(tx *store.Tx) {
		tx.ClearCurrentGame(Kind)
		log.Log = log.AppendEvent(tx, bracket, log.Setup.buildOutcome(bracket))
	})
	if err != nil {
		return err
	}
	s.tournament = log
	s.showBracket()
	return nil
}

func (s *Session) showBracket() {
	s.phase = phaseBracket
	s.match = match{}
	s.PlaySteps(s.newBracketStep())
}

func (s *Session) isInTournament() bool { return s.tournament.IsStored() }

// GetBracket returns the bracket of the current tournament, if there is one.
func (s *Session) GetBracket() (bracket tournament.Bracket, ok bool) {
	if !s.isInTournament() {
		return tournament.Bracket{}, false
	}
	return s.tournament.getBracket(), true
}

// IsBetweenHeats reports whether AddPlayer and WithdrawPlayer are allowed.
func (s *Session) IsBetweenHeats() bool {
	return (s.phase == phaseBracket || s.phase == phaseHeatReady) && !s.tournament.IsFinished
}

// AddPlayer adds a late arrival to the tournament.
func (s *Session) AddPlayer(name string) error {
	name = list.NormalizeWhitespace(name)
	if name == "" {
		return message.New("showdown.name_missing").ToError()
	}
	if err := list.ValidateName(name); err != nil {
		return err
	}
	return s.updateBracket(func(bracket tournament.Bracket) (tournament.Bracket, error) {
		return bracket.Arrive(name, s.env.Random)
	})
}

// WithdrawPlayer removes player from the tournament.
func (s *Session) WithdrawPlayer(player tournament.Person) error {
	return s.updateBracket(func(bracket tournament.Bracket) (tournament.Bracket, error) {
		return bracket.Withdraw(player, s.env.Random)
	})
}

func (s *Session) updateBracket(update func(tournament.Bracket) (tournament.Bracket, error)) error {
	if !s.IsBetweenHeats() {
		return message.New("showdown.not_between_heats").ToError()
	}
	bracket, err := update(s.tournament.getBracket())
	if err != nil {
		return err
	}
	return s.commitBracket(s.tournament, bracket)
}

func (s *Session) newBracketStep() game.Step {
	bracketScene := buildBracketScene(s.tournament.Setup.Title, s.tournament.getBracket())
	if s.tournament.IsFinished {
		// The champion accepts no input, so that further presses do not dismiss it.
		return game.Step{BuildScene: game.NewStaticScene(bracketScene)}
	}
	bracketScene.AvailableInputs = scene.OfferInput(scene.InputContinue, message.New("showdown.play_heat"))
	return game.GuardInput(game.Step{
		BuildScene:  game.NewStaticScene(bracketScene),
		HandleInput: game.HandleConfirmation(s.seatNextHeat),
	})
}

// seatNextHeat enters phaseHeatReady. Until the heat's first spin stores it, the bracket can still change.
func (s *Session) seatNextHeat() error {
	bracket := s.tournament.getBracket()
	roundIndex := len(bracket.Rounds) - 1
	lineup := Lineup{Rules: s.tournament.Setup.Rules, Players: NewPlayers(bracket.NamesOf(bracket.Up().Seats)...)}
	lineup.setHeatName(tournament.GetHeatName(roundIndex, len(bracket.Rounds[roundIndex]), bracket.Next()))
	heat, err := newMatch(lineup, s.env.GetTime())
	if err != nil {
		return err
	}
	heat.GroupKey = store.GroupKey(fmt.Sprintf("tournament %d", s.tournament.ID))
	s.setMatch(heat, phaseHeatReady)
	s.PlaySteps(s.newPromptStep())
	return nil
}

func (s *Session) recordHeat() error {
	return s.commitBracket(s.tournament, s.tournament.getBracket().Record(s.match.getCurrent().Result(), s.env.Random))
}
