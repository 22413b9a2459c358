// Package session runs GUESS: alone, in a lesson, or reversed. A try is stored before its reply is printed.
package session

import (
	"context"
	"strconv"
	"strings"

	"spinoff/game"
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
)

// The stored kinds. Each round of a lesson is a game of Kind.
const (
	Kind       store.Kind = "guess"
	LessonKind store.Kind = "lesson"
)

const (
	settingsKey = "guess"
	// defaultLimit applies to the reversed game and the questions if no limit has been chosen.
	defaultLimit = 100
)

// phase determines how the session interprets input.
type phase uint8

const (
	phaseLimitPrompt phase = iota // the limit is being asked for; round is zero
	phasePlaying                  // round awaits a guess or, if it is reversed, an answer
	phaseResult                   // result is shown until the next input; round is the one that follows it
	phaseReplay                   // a stored round is being printed, and input only skips to its end
)

// Session is GUESS.
type Session struct {
	game.Playback
	env      *game.Env
	settings *store.Settings[Settings]
	phase    phase
	paper    printBuffer
	// isPrintProgressStale is true while paper.unprintedCount is the value from the start of the current step.
	isPrintProgressStale bool
	buffer               game.InputBuffer
	// round is not stored until its first try.
	round roundLog
	// reply is the latest reply or instruction in round.
	reply replyText
	// result is valid in phaseResult.
	result finishedRound
	// selectedReply is the answer that a clicker has selected in the reversed game, or "".
	selectedReply guess.Reply

	lesson lessonLog
	// suspendedLessons are those that suspendedIDs names and that still exist.
	suspendedLessons []lessonLog
	suspendedIDs     *store.Settings[[]store.GameID]
}

// replyText is the text of a scene for a display without paper.
type replyText struct {
	lines         []scene.Line
	isOneSentence bool
}

type finishedRound struct {
	round roundLog
	reply replyText
}

// Settings are GUESS's stored preferences.
type Settings struct {
	// Limit is 0 until one has been chosen.
	Limit          int64 `json:"limit"`
	ShowNumberLine bool  `json:"number_line"`
	ShowFlowchart  bool  `json:"flowchart"`
}

func newSession(env *game.Env) (*Session, error) {
	settings, err := store.LoadSettings(env.Store, settingsKey, Settings{})
	return &Session{env: env, settings: settings}, err
}

// OpenSession returns a Session that resumes the current lesson and round, or starts a new round.
func OpenSession(_ context.Context, env *game.Env) (*Session, error) {
	s, err := newSession(env)
	if err != nil {
		return nil, err
	}
	s.lesson.Log, err = store.LoadCurrentGame[guess.Plan, lessonEvent](env.Store, LessonKind)
	if err != nil {
		return nil, err
	}
	if err := s.loadSuspendedLessons(); err != nil {
		return nil, err
	}
	log, err := store.LoadCurrentGame[roundSetup, guess.Try](env.Store, Kind)
	if err != nil {
		return nil, err
	}
	switch {
	case log.IsStored() && !log.IsFinished && (!log.Setup.hasTeam() || log.GroupKey == s.lesson.getRoundGroupKey()):
		s.restoreRound(roundLog{log})
	case log.Setup.isReversed():
		s.beginRound(newReversedSetup(log.Setup.Limit))
	case s.GetSettings().Limit > 0 || s.isInLesson():
		s.beginRound(s.newRoundSetup(s.GetSettings().Limit))
	default:
		s.promptForLimit()
	}
	s.playStep(openingNodes...)
	return s, nil
}

// Replay prints the stored round id again. It does not disclose a number that has not been found.
func Replay(_ context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	log, err := store.LoadExistingGame[roundSetup, guess.Try](env.Store, id)
	if err != nil {
		return nil, err
	}
	s, err := newSession(env)
	if err != nil {
		return nil, err
	}
	s.restoreRound(roundLog{log})
	s.phase = phaseReplay
	s.paper.unprintedCount = s.paper.countCharacters()
	s.playStep(scene.NodeStop)
	return &s.Playback, nil
}

// restoreRound makes stored the current round, with its tries already printed.
func (s *Session) restoreRound(stored roundLog) {
	s.beginRound(stored.Setup)
	for i, try := range stored.Events {
		s.round.Events = stored.Events[:i+1]
		s.round.IsFinished = stored.IsFinished && i == len(stored.Events)-1
		s.printTry(try, false)
	}
	s.round = stored
	s.paper.unprintedCount = 0
}

// GetSettings returns the stored preferences.
func (s *Session) GetSettings() Settings { return s.settings.GetValue() }

// SetDiagrams shows or hides the number line and the flowchart.
func (s *Session) SetDiagrams(showNumberLine, showFlowchart bool) error {
	return s.settings.ChangeValue(func(settings *Settings) {
		settings.ShowNumberLine = showNumberLine
		settings.ShowFlowchart = showFlowchart
	})
}

// RestartGame abandons the round, and asks for a new limit or, in a lesson, starts the next team's round.
// It does nothing during a team's round, because a team must not discard a poor score.
func (s *Session) RestartGame() error {
	if s.round.Setup.hasTeam() {
		return nil
	}
	if err := s.clearCurrentRound(); err != nil {
		return err
	}
	s.showRestart()
	return nil
}

func (s *Session) showRestart() {
	setup := s.newRoundSetup(0)
	if setup.hasTeam() {
		s.switchToRound(setup)
		return
	}
	s.startSection()
	s.promptForLimit()
	s.playStep(openingNodes...)
}

// IsReversed reports whether the computer is guessing.
func (s *Session) IsReversed() bool { return s.round.Setup.isReversed() }

// StartReversedGame starts a round in which the class chooses the number, and the computer guesses.
func (s *Session) StartReversedGame() error {
	if s.isTeamRoundInProgress() {
		return message.New("guess_session.round_unfinished").With("Heading", s.round.Setup.getHeading()).ToError()
	}
	if err := s.clearCurrentRound(); err != nil {
		return err
	}
	limit := s.round.Setup.Limit
	if s.phase == phaseLimitPrompt {
		limit = defaultLimit
	}
	s.switchToRound(newReversedSetup(limit))
	return nil
}

func (s *Session) isTeamRoundInProgress() bool { return s.round.Setup.hasTeam() && s.round.IsStored() }

func (s *Session) clearCurrentRound() error {
	return s.env.Store.RunTransaction(func(tx *store.Tx) { tx.ClearCurrentGame(Kind) })
}

// startSection discards the typed text, and separates what follows on the paper.
func (s *Session) startSection() {
	s.syncPrintProgress()
	s.printSeparator()
	s.buffer = ""
	s.selectedReply = ""
}

// printSeparator prints the listing's five blank lines between games.
func (s *Session) printSeparator() { s.paper.printLines("", "", "", "", "") }

// switchToRound replaces whatever is shown with a new round of setup.
func (s *Session) switchToRound(setup roundSetup) {
	s.startSection()
	s.beginRound(setup)
	s.playStep(openingNodes...)
}

// promptForLimit enters phaseLimitPrompt.
func (s *Session) promptForLimit() {
	s.phase = phaseLimitPrompt
	s.round = roundLog{}
	s.paper.printLines(
		"THIS IS A NUMBER GUESSING GAME. I'LL THINK",
		"OF A NUMBER BETWEEN 1 AND ANY LIMIT YOU WANT.",
		"THEN YOU HAVE TO GUESS WHAT IT IS.",
		"",
	)
	s.reply = replyText{lines: scene.NewLines(
		message.New("guess_session.limit_prompt"), message.New("guess_session.limit_explanation"))}
	s.printPrompt()
}

// newRoundSetup chooses a number for the team whose turn it is or, if there is none, in [1, limit].
// A limit of 0 selects the lesson's. Outside a lesson, it then chooses no number.
func (s *Session) newRoundSetup(limit int64) roundSetup {
	setup := roundSetup{Limit: limit}
	heading := message.New("guess_session.heading")
	if class, ok := s.GetClass(); ok {
		teamIndex, hasNextTeam := class.FindNextTeam()
		if hasNextTeam || limit == 0 {
			setup.Limit = class.Limit
		}
		if hasNextTeam {
			setup.TeamNumber = teamIndex + 1
			setup.ClassName = class.ClassName
			heading = message.New("guess_session.heading_team").With("Team", class.Teams[teamIndex]).
				With("Number", len(class.ListTeamScores(teamIndex))+1).With("Total", class.GamesPerTeam)
		}
	}
	setup.setHeading(heading)
	if setup.Limit > 0 {
		setup.Secret = 1 + s.env.Random.Int64N(setup.Limit)
	}
	return setup
}

// beginRound enters phasePlaying with a new round of setup, and prints its introduction.
func (s *Session) beginRound(setup roundSetup) {
	s.phase = phasePlaying
	s.round = roundLog{Kind: Kind, Setup: setup}
	if setup.hasTeam() {
		s.round.GroupKey = s.lesson.getRoundGroupKey()
		s.paper.printLines(strings.ToUpper(setup.HeadingText))
	}
	limit := strconv.FormatInt(setup.Limit, 10)
	if setup.isReversed() {
		s.paper.printLines("THINK OF A NUMBER BETWEEN 1 AND "+limit, "AND I WILL GUESS WHAT IT IS.")
		instruction := message.New("guess_session.reversed_instruction").With("Limit", setup.Limit)
		s.reply = replyText{lines: scene.NewLines(instruction)}
	} else {
		s.paper.printLines("I'M THINKING OF A NUMBER BETWEEN 1 AND "+limit, "NOW TRY TO GUESS WHAT IT IS.")
		lines := scene.NewLines(
			message.New("guess_session.thinking_start"),
			message.New("guess_session.thinking_end").With("Limit", setup.Limit),
		)
		s.reply = replyText{lines: lines, isOneSentence: true}
	}
	s.printPrompt()
}

func (s *Session) printPrompt() {
	switch {
	case s.phase == phaseLimitPrompt:
		s.paper.printLines("WHAT LIMIT DO YOU WANT? ")
	case s.IsReversed():
		s.paper.printLines("IS IT " + strconv.FormatInt(s.round.getComputerGuess(), 10) + "? ")
	default:
		s.paper.printLines("? ")
	}
}
