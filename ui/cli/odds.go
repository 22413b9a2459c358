package cli

import (
	"math"
	"strings"

	"github.com/alecthomas/kong"

	"spinoff/game/odds"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

type oddsCommand struct {
	Game       gameName        `default:"showdown" enum:"showdown,one-bid,peg-board" help:"The game: showdown, one-bid or peg-board."`
	Solver     solverFlags     `                                                                                                                                                                        embed:""`
	PriceRange priceRangeFlags `                                                                                                                                                                        embed:""`
	Column     *string         `                                                     help:"peg-board: only this column, 1 to 9."                                                                                 placeholder:"N"`
	IsJSON     bool            `                                                     help:"Answer in JSON."                                                                                                                      name:"json"`
	Turns      []string        `                                                     help:"The turns so far, as for score. The last is a first spin awaiting its choice. For one-bid, the bids so far."                          name:"turn" arg:"" optional:""`
}

type oddsResult struct {
	WinProbabilities []float64 `json:"win"`
	// Advice is nil unless the last turn is a first spin.
	Advice *choiceAdvice `json:",embed"`
}

// choiceKeyword is the JSON value of a player's choice after a first spin.
type choiceKeyword string

const (
	choiceStay choiceKeyword = "stay"
	choiceSpin choiceKeyword = "spin"
)

type choiceAdvice struct {
	StayProbability float64       `json:"stay"`
	SpinProbability float64       `json:"spin"`
	BestChoice      choiceKeyword `json:"advice"`
	// IsForced is true if the rules allow only BestChoice. The other choice then has probability 0.
	IsForced bool `json:"forced,omitzero"`
	IsTossUp bool `json:"toss_up,omitzero"`
	// StayDollars and SpinDollars are expected winnings, or nil if the player's strategy ignores money.
	StayDollars *float64 `json:"stay_dollars,omitzero"`
	SpinDollars *float64 `json:"spin_dollars,omitzero"`
}

// gamePosition is a game in progress.
type gamePosition struct {
	state            showdown.State
	isAfterFirstSpin bool
	// previousState is the state before the last spin. It is set only if isAfterFirstSpin.
	previousState showdown.State
}

func (c *oddsCommand) Run(console *Console, commandLine *kong.Context) error {
	if err := validateGameFlags(commandLine, c.Game); err != nil {
		return err
	}
	switch c.Game {
	case gameOneBid:
		return c.printOneBidOdds(console)
	case gamePegBoard:
		return c.printPegBoardOdds(console)
	default:
		return c.printShowdownOdds(console)
	}
}

func (c *oddsCommand) printShowdownOdds(console *Console) error {
	solution, err := c.Solver.solveRound()
	if err != nil {
		return err
	}
	turns := showdown.Turns(strings.Join(c.Turns, " "))
	position, err := replayTurns(solution.GetRound(), turns)
	if err != nil {
		return err
	}
	result := oddsResult{WinProbabilities: roundProbabilities(solution.ComputeProbabilities(position.state))}
	if position.isAfterFirstSpin {
		result.Advice = computeAdvice(solution, position)
	}
	if c.IsJSON {
		return writeJSONLine(console.Stdout, result)
	}
	report := newReportWriter(console)
	if result.Advice != nil {
		writeAdvice(report, position, result.Advice)
	}
	writeProbabilityTable(report, solution.ListStrategies(), result.WinProbabilities)
	if len(turns) == 0 {
		writeThresholds(report, solution.ListThresholds())
	}
	return report.flushOutput()
}

// replayTurns is showdown.Follow, except that a single first spin in the last turn does not imply a stay.
func replayTurns(round showdown.Round, turns []string) (gamePosition, error) {
	if lastIndex := len(turns) - 1; lastIndex >= 0 {
		previousState, err := showdown.Follow(round, turns[:lastIndex])
		if err != nil {
			return gamePosition{}, err
		}
		if amount, err := wheel.ParseCents(turns[lastIndex]); err == nil && previousState.Need() == showdown.FirstSpin {
			state := previousState.Land(amount)
			return gamePosition{state: state, isAfterFirstSpin: true, previousState: previousState}, nil
		}
	}
	state, err := showdown.Follow(round, turns)
	return gamePosition{state: state}, err
}

// computeAdvice requires position.isAfterFirstSpin.
func computeAdvice(solution *odds.Solution, position gamePosition) *choiceAdvice {
	seat := position.previousState.Seat()
	if need := position.state.Need(); need != showdown.Choice {
		probability := roundProbability(solution.ComputeProbabilities(position.state)[seat])
		if need == showdown.SecondSpin {
			return &choiceAdvice{SpinProbability: probability, BestChoice: choiceSpin, IsForced: true}
		}
		return &choiceAdvice{StayProbability: probability, BestChoice: choiceStay, IsForced: true}
	}
	exact := solution.GetAdvice(position.state)
	advice := &choiceAdvice{
		StayProbability: roundProbability(exact.StayProbability),
		SpinProbability: roundProbability(exact.SpinProbability),
		BestChoice:      choiceStay,
		IsTossUp:        exact.IsTossUp,
	}
	if exact.SpinsAgain {
		advice.BestChoice = choiceSpin
	}
	if _, hasWinValue := solution.ListStrategies()[seat].GetWinValue(); hasWinValue {
		advice.StayDollars = new(math.Round(100*exact.StayDollars) / 100)
		advice.SpinDollars = new(math.Round(100*exact.SpinDollars) / 100)
	}
	return advice
}
