package cli

import (
	"strconv"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/wheel"
)

func printSimulationReport(
	console *Console, simulation odds.Simulation, strategies []odds.Strategy, seed uint64,
) error {
	rows := make([][]message.Message, len(strategies))
	for seat, strategy := range strategies {
		lowerBound, upperBound := simulation.GetConfidenceInterval(seat)
		rows[seat] = []message.Message{
			message.Integer(seat + 1),
			message.Integer(simulation.WinCounts[seat]),
			formatProbability(simulation.GetRate(seat)),
			message.New("cli.confidence_interval").
				With("Lower", formatProbability(lowerBound)).With("Upper", formatProbability(upperBound)),
			formatProbability(simulation.Exact[seat]),
			strategy.GetLabel(),
		}
	}
	report := newReportWriter(console)
	report.writeLine(message.New("cli.simulation_heading").
		With("Count", simulation.GameCount).With("Seed", strconv.FormatUint(seed, 10)))
	report.writeTable([]tableColumn{
		{message.New("cli.column_player"), 2},
		{message.New("cli.column_win_count"), report.measureWidth(message.Integer(simulation.GameCount))},
		{message.New("cli.column_win_rate"), percentWidth},
		{message.New("cli.column_confidence_interval"), len("10.0000% to 100.0000%")},
		{message.New("cli.column_exact_probability"), len("10.0000%")},
		{message.New("cli.column_strategy"), 0},
	}, rows)
	return report.flushOutput()
}

func printComparisonReport(console *Console, comparison odds.Comparison, seed uint64) error {
	rows := make([][]message.Message, len(wheel.Amounts))
	for slot, amount := range wheel.Amounts {
		rows[slot] = []message.Message{
			amount.Describe(),
			formatProbability(comparison.Old.GetRate(slot)),
			formatProbability(comparison.Old.Exact[slot]),
			formatProbability(comparison.Fair.GetRate(slot)),
			formatProbability(comparison.Fair.Exact[slot]),
		}
	}
	mostLikelySlot := comparison.GetFavouredSlot()
	rows[mostLikelySlot] = append(rows[mostLikelySlot], message.New("cli.most_likely_slot"))
	report := newReportWriter(console)
	report.writeLine(message.New("cli.comparison_heading").With("Count", comparison.Old.GameCount).
		With("Amount", wheel.Amounts[comparison.StartSlot].Describe()).With("Seed", strconv.FormatUint(seed, 10)))
	exactColumn := tableColumn{message.New("cli.column_exact_probability"), len("5.0000%")}
	report.writeTable([]tableColumn{
		{message.New("cli.column_slot"), len("$1.00")},
		{message.New("cli.column_old_wheel"), percentWidth + 1},
		exactColumn,
		{message.New("cli.column_fair_wheel"), percentWidth + 1},
		exactColumn,
		{}, // The remark on mostLikelySlot.
	}, rows)
	return report.flushOutput()
}
