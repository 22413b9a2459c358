package cli

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"os/signal"
	"strconv"
	"strings"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/wheel"
)

// randomSeedLimit keeps a generated seed to 9 digits, so that it is easy to pass to --seed.
const randomSeedLimit = 1e9

type simulateCommand struct {
	Solver            solverFlags `embed:""`
	GameCount         string      `         name:"games"     default:"1,000,000" placeholder:"N"     help:"Number of games, up to 1e12. The default is a million."`
	Seed              *uint64     `                                              placeholder:"N"     help:"Gives the same counts every time, on any number of cores."`
	WorkerCount       uint16      `         name:"workers"                       placeholder:"N"     help:"Cores to use. The default is all."`
	IsWheelComparison bool        `         name:"old-wheel"                                         help:"Instead of games, spin the 2018 programs' 20-to-60-step wheel beside the fair one."`
	StartAmount       string      `         name:"from"                          placeholder:"CENTS" help:"With --old-wheel, where every spin starts. The default is 100."`
	IsJSON            bool        `         name:"json"                                              help:"Answer in JSON."                                                                    xor:"format"`
	IsCSV             bool        `         name:"csv"                                               help:"Answer in CSV."                                                                     xor:"format"`
}

type simulationJSON struct {
	odds.Tally
	ExactProbabilities []float64 `json:"exact"`
	Seed               uint64    `json:"seed"`
}

// wheelComparisonJSON has one element per slot in each slice.
type wheelComparisonJSON struct {
	SpinCount             int64         `json:"games"`
	StartAmount           wheel.Cents   `json:"from"`
	MostLikelyAmount      wheel.Cents   `json:"favoured"`
	SlotAmounts           []wheel.Cents `json:"slots"`
	OldWheelCounts        []int64       `json:"old"`
	FairWheelCounts       []int64       `json:"fair"`
	OldWheelProbabilities []float64     `json:"old_exact"`
	Seed                  uint64        `json:"seed"`
}

func (c *simulateCommand) Run(console *Console) error {
	gameCount, err := parseGameCount(c.GameCount)
	if err != nil {
		return err
	}
	run := odds.Run{GameCount: gameCount, Seed: rand.Uint64N(randomSeedLimit), WorkerCount: int(c.WorkerCount)}
	if c.Seed != nil {
		run.Seed = *c.Seed
	}
	ctx, stopSignalHandling := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stopSignalHandling()
	if c.IsWheelComparison {
		return c.compareWheels(ctx, console, run)
	}
	if c.StartAmount != "" {
		return usageError{message.New("cli.from_requires_old_wheel").ToError()}
	}
	return c.simulateGames(ctx, console, run)
}

// parseGameCount accepts forms such as 1e9 and 1,000,000. It parses a float64, so that a value that would overflow
// an int64 gets the range error.
func parseGameCount(text string) (int64, error) {
	gameCount, err := strconv.ParseFloat(strings.NewReplacer(",", "", "_", "").Replace(text), 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax), gameCount != math.Trunc(gameCount):
		return 0, usageError{message.New("cli.game_count_not_integer").With("Value", strconv.Quote(text)).ToError()}
	case gameCount < 1, gameCount > odds.MaxGameCount:
		return 0, message.New("cli.game_count_out_of_range").
			With("Maximum", odds.MaxGameCount).With("Value", text).ToError()
	}
	return int64(gameCount), nil
}

func (c *simulateCommand) simulateGames(ctx context.Context, console *Console, run odds.Run) error {
	solution, err := c.Solver.solveRound()
	if err != nil {
		return err
	}
	progress := newProgressLine(console, run.GameCount)
	simulation, runErr := solution.Simulate(ctx, run, func(partial odds.Simulation) {
		progress.updateLine(partial.GameCount)
	})
	progress.eraseLine()
	switch {
	case c.IsCSV:
		err = simulation.WriteCSV(console.Stdout)
	case c.IsJSON:
		err = writeJSONLine(console.Stdout,
			simulationJSON{simulation.Tally, roundProbabilities(simulation.Exact), run.Seed})
	default:
		err = printSimulationReport(console, simulation, solution.ListStrategies(), run.Seed)
	}
	return errors.Join(err, convertCancellation(runErr, simulation.GameCount, run.GameCount))
}

func (c *simulateCommand) compareWheels(ctx context.Context, console *Console, run odds.Run) (err error) {
	startAmount := wheel.OneDollar
	if c.StartAmount != "" {
		startAmount, err = wheel.ParseCents(c.StartAmount)
		if err != nil {
			return err
		}
	}
	progress := newProgressLine(console, run.GameCount)
	comparison, runErr := odds.NewComparison(startAmount.Slot()).
		Simulate(ctx, run, func(partial odds.Comparison) { progress.updateLine(partial.Old.GameCount) })
	progress.eraseLine()
	switch {
	case c.IsCSV:
		err = comparison.WriteCSV(console.Stdout)
	case c.IsJSON:
		err = writeJSONLine(console.Stdout, wheelComparisonJSON{
			SpinCount:             comparison.Old.GameCount,
			StartAmount:           startAmount,
			MostLikelyAmount:      wheel.Amounts[comparison.GetFavouredSlot()],
			SlotAmounts:           wheel.Amounts[:],
			OldWheelCounts:        comparison.Old.WinCounts,
			FairWheelCounts:       comparison.Fair.WinCounts,
			OldWheelProbabilities: roundProbabilities(comparison.Old.Exact),
			Seed:                  run.Seed,
		})
	default:
		err = printComparisonReport(console, comparison, run.Seed)
	}
	return errors.Join(err, convertCancellation(runErr, comparison.Old.GameCount, run.GameCount))
}

// convertCancellation replaces context.Canceled with an error that names both counts, and returns any other runErr
// unchanged. An interrupted run must fail, so that a script does not use partial counts as complete ones.
func convertCancellation(runErr error, completedCount, totalCount int64) error {
	if errors.Is(runErr, context.Canceled) {
		return message.New("cli.simulation_interrupted").
			With("Completed", completedCount).With("Total", totalCount).ToError()
	}
	return runErr
}
