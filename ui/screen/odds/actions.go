package odds

import (
	"io"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/ui/action"
	"spinoff/ui/screen"
)

const (
	actionSimulate   action.ID = "simulate"
	actionAddSpins   action.ID = "add spins"
	actionClearSpins action.ID = "clear spins"
	actionEditBids   action.ID = "edit bids"
	actionAddChips   action.ID = "add chips"
	actionClearChips action.ID = "clear chips"
	actionCancel     action.ID = "cancel"
	actionSaveChart  action.ID = "save chart"
	actionExport     action.ID = "export"
)

var fileNames = [tabCount]message.Message{
	tabSimulation:  message.New("odds_screen.file_simulation"),
	tabStrategy:    message.New("odds_screen.file_strategy"),
	tabHeatMap:     message.New("odds_screen.file_heat_map"),
	tabOldWheel:    message.New("odds_screen.file_old_wheel"),
	tabCustomWheel: message.New("odds_screen.file_custom_wheel"),
	tabOneBid:      message.New("onebid_odds.file_name"),
	tabPegBoard:    message.New("peg_board_odds.file_name"),
}

// ListActions implements action.Provider.
func (s *oddsScreen) ListActions() []action.Action {
	isOnCustomWheel := func() bool { return s.tabs.GetValue() == tabCustomWheel && s.customWheel.hasWheel() }
	isOnPegBoard := func() bool { return s.tabs.GetValue() == tabPegBoard }
	helpSimulate := message.New("odds_screen.simulate")
	return append([]action.Action{screen.NewGameAction(action.AdaptFunc(s.restartTab)), {
		ID: actionSimulate, Label: helpSimulate,
		Shortcuts: action.BindKeys(fyne.KeySpace), Placement: action.InKeyBar | action.Primary,
		IsEnabled: func() bool { return s.isOnSimulationTab() && !s.simulator.isRunning() },
		RunAction: action.AdaptFunc(s.startSimulation),
	}, {
		ID: actionAddSpins, Label: message.New("odds_screen.spin"), HelpLabel: helpSimulate,
		Shortcuts: action.BindKeys(fyne.KeySpace), Placement: action.InKeyBar | action.Primary, IsEnabled: isOnCustomWheel,
		RunAction: action.AdaptFunc(func() { s.customWheel.addSpins(s.customWheel.sizeSelector.GetValue()) }),
	}, {
		ID: actionClearSpins, Label: message.New("odds_screen.clear_spins"),
		IsEnabled: func() bool { return isOnCustomWheel() && s.customWheel.sample.GameCount > 0 },
		RunAction: action.AdaptFunc(s.restartTab),
	}, {
		ID: actionAddChips, Label: message.New("peg_board_odds.drop"), HelpLabel: helpSimulate,
		Shortcuts: action.BindKeys(fyne.KeySpace), Placement: action.InKeyBar | action.Primary, IsEnabled: isOnPegBoard,
		RunAction: action.AdaptFunc(func() { s.pegBoard.addChips(s.pegBoard.sizeSelector.GetValue()) }),
	}, {
		ID: actionClearChips, Label: message.New("odds_screen.clear_spins"),
		IsEnabled: func() bool { return isOnPegBoard() && s.pegBoard.samples != odds.PegBoardSample{} },
		RunAction: action.AdaptFunc(s.restartTab),
	}, {
		ID: actionEditBids, Label: message.New("onebid_odds.edit"),
		Shortcuts: action.BindKeys(fyne.KeyE), Placement: action.InKeyBar,
		IsEnabled: func() bool { return s.tabs.GetValue() == tabOneBid },
		RunAction: action.AdaptFunc(func() { s.oneBid.showRoundDialog() }),
	}, {
		ID: actionCancel, Label: message.New("dialogs.cancel"), HelpLabel: message.New("odds_screen.help_cancel"),
		Shortcuts: action.BindKeys(fyne.KeyEscape), Placement: action.InKeyBar,
		IsEnabled: s.simulator.isRunning, RunAction: action.AdaptFunc(s.simulator.stopSimulation),
	}, {
		ID: actionSaveChart, Label: message.New("dialogs.save_chart"),
		IsEnabled: func() bool { return s.slide.Chart != nil && s.hasData() },
		RunAction: action.AdaptFunc(func() {
			title := message.New("dialogs.save_chart_title")
			s.Files.SaveFile(title, fileNames[s.tabs.GetValue()], ".png", s.chartView.NewPNGWriter())
		}),
	}, {
		ID: actionExport, Label: message.New("dialogs.export_csv"), IsEnabled: s.hasData,
		RunAction: action.AdaptFunc(func() {
			s.Files.SaveCSV(message.New("odds_screen.export_title"), fileNames[s.tabs.GetValue()], s.getCSVWriter())
		}),
	}}, s.listNavigationActions()...)
}

// hasData is false only on the custom wheel's tab without a wheel.
func (s *oddsScreen) hasData() bool {
	return s.tabs.GetValue() != tabCustomWheel || s.customWheel.hasWheel()
}

// restartTab discards the simulation or the earlier bids of the current tab, and hides its exact values again.
func (s *oddsScreen) restartTab() {
	switch s.tabs.GetValue() {
	case tabCustomWheel:
		s.customWheel.clearSpins()
	case tabOldWheel:
		s.simulator.stopSimulation()
		s.simulator.comparison = odds.NewComparison(s.simulator.comparison.StartSlot)
		s.isRevealed[tabOldWheel] = false
		s.showCurrentTab()
	case tabOneBid:
		s.pageIndex = pageWinners
		s.oneBid.solveRound(s.oneBid.analysis.Prices, nil)
	case tabPegBoard:
		s.pegBoard.samples, s.isRevealed[tabPegBoard] = odds.PegBoardSample{}, false
		s.showPage(pageSlotChart)
	default:
		s.hasOfferedCautious = false
		s.solveRound()
	}
}

func (s *oddsScreen) getCSVWriter() func(io.Writer) error {
	switch s.tabs.GetValue() {
	case tabSimulation:
		return s.simulator.simulation.WriteCSV
	case tabStrategy:
		return s.solution.WriteCSV
	case tabHeatMap:
		return s.solution.BuildHeatMap(s.seatSelector.GetValue()).WriteCSV
	case tabOldWheel:
		return s.simulator.comparison.WriteCSV
	case tabOneBid:
		return s.oneBid.getCSVWriter(s.pageIndex)
	case tabPegBoard:
		return s.pegBoard.samples.WriteCSV
	default:
		return s.customWheel.sample.WriteCSV
	}
}
