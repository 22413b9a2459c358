package cli

import (
	"slices"
	"strconv"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
)

// roundFlags are the fields of a showdown.Round.
type roundFlags struct {
	PlayerCount   int            `name:"players" default:"3"          help:"Number of players, 2 to 12."`
	Rules         showdown.Rules `               default:"calculator" help:"Rule set: calculator or tv."                  enum:"calculator,tv"`
	IsSpinoffOnly bool           `name:"spinoff"                      help:"The round is only a spin-off, one spin each."`
}

func (f roundFlags) buildRound() showdown.Round {
	return showdown.Round{Rules: f.Rules, Players: f.PlayerCount, SpinoffOnly: f.IsSpinoffOnly}
}

// solverFlags are the arguments of odds.Solve.
type solverFlags struct {
	roundFlags
	Strategies []odds.Strategy   `name:"strategy" placeholder:"NAME"    help:"One for all seats, or one a seat: perfect (the default), cautious, daring, up-to-65 or money-15000."`
	WinValue   *showdown.Dollars `                placeholder:"DOLLARS" help:"Perfect players play for money, with the win worth this much."`
}

func (f solverFlags) solveRound() (*odds.Solution, error) {
	strategies := slices.Clone(f.Strategies)
	if len(strategies) == 0 {
		strategies = []odds.Strategy{odds.Perfect}
	}
	if f.WinValue != nil {
		winValue := *f.WinValue
		if winValue < 0 || winValue > odds.MaxWinValue {
			return nil, message.New("cli.win_value_out_of_range").With("Maximum", odds.MaxWinValue.Describe()).
				With("Value", strconv.FormatInt(int64(winValue), 10)).ToError()
		}
		for seat, strategy := range strategies {
			if strategy == odds.Perfect {
				strategies[seat] = odds.NewMoneyStrategy(winValue)
			}
		}
	}
	return odds.Solve(f.buildRound(), strategies...)
}
