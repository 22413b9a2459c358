// Package odds is the Odds screen: exact probabilities, strategies and simulations of the Showdown, of saved lists,
// of One Bid and of the peg board.
package odds

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/display/chart"
	"spinoff/ui/display/stage"
	slidestage "spinoff/ui/display/stage/slide"
	"spinoff/ui/screen"
	"spinoff/ui/screen/showdown/controls"
	"spinoff/ui/widgets"
)

// Definition registers the screen.
var Definition = screen.Definition{
	ID:           "odds",
	Title:        message.New("odds_screen.title"),
	IconPath:     "M2 15h4v6H2zM7.3 9h4v12h-4zM12.7 3h4v18h-4zM18 12h4v9h-4z",
	StageLayouts: []stage.Layout{slidestage.Layout{}},
	Prototype:    new(oddsScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		settings, err := store.LoadSettings(host.Env.Store, settingsKey, oddsSettings{})
		if err != nil {
			return nil, err
		}
		analysis, err := odds.AnalyzeOneBid(context.Background(), defaultPrices, nil)
		return func() screen.Screen { return newScreen(host, settings, analysis) }, err
	},
}

const settingsKey = "odds"

type oddsSettings struct {
	// HidesAnswers withholds the exact values of each tab until they are revealed.
	HidesAnswers bool `json:"hide_answers"`
}

type tab int

const (
	tabSimulation tab = iota
	tabStrategy
	tabHeatMap
	tabOldWheel
	tabCustomWheel
	tabOneBid
	tabPegBoard
	tabCount
)

var tabOptions = []widgets.Option[tab]{
	{Value: tabSimulation, Label: message.New("odds_screen.simulate")},
	{Value: tabStrategy, Label: message.New("odds_screen.tab_strategy")},
	{Value: tabHeatMap, Label: message.New("odds_screen.tab_heat_map")},
	{Value: tabOldWheel, Label: message.New("odds_screen.tab_old_wheel")},
	{Value: tabCustomWheel, Label: message.New("odds_screen.tab_custom_wheel")},
	{Value: tabOneBid, Label: message.New("onebid_odds.tab")},
	{Value: tabPegBoard, Label: message.New("peg_board_odds.tab")},
}

// usesRound reports whether t shows the solution of the selected round.
func (t tab) usesRound() bool { return t < tabOldWheel }

type oddsScreen struct {
	screen.Base
	settings   *store.Settings[oddsSettings]
	round      showdown.Round
	strategies []odds.Strategy
	// solution is nil until the first solve has finished.
	solution    *odds.Solution
	simulator   simulator
	customWheel *customWheelTab
	oneBid      *oneBidTab
	pegBoard    *pegBoardTab
	// isRevealed is true for each tab whose current exact values have been revealed.
	isRevealed [tabCount]bool
	// hasOfferedCautious is true once stepMakeCautious has run.
	hasOfferedCautious bool
	// pageIndex is the requested page of a table.
	pageIndex int
	// slide is the content of both windows. It contains no hidden value.
	slide scene.Slide

	tabs                                                       *widgets.Segments[tab]
	chartView                                                  *widgets.ChartView
	table                                                      *widgets.SlideTable
	seatSelector                                               *widgets.Select[showdown.Seat]
	sizeSelector                                               *widgets.Select[int64]
	progressText                                               *widgets.Text
	tableCard, strategyRows, roundControls, simulationControls *fyne.Container
}

func newScreen(host *screen.Host, settings *store.Settings[oddsSettings], analysis odds.OneBidAnalysis) *oddsScreen {
	s := &oddsScreen{
		settings:     settings,
		round:        showdown.Round{Rules: showdown.Calculator, Players: 3},
		strategies:   make([]odds.Strategy, showdown.MaxPlayers),
		chartView:    widgets.NewChartView(),
		table:        widgets.NewSlideTable(),
		strategyRows: widgets.NewSpacedColumn(4),
	}
	s.simulator.comparison = odds.NewComparison(wheel.OneDollar.Slot())
	s.tabs = widgets.NewSegments(tabOptions, tabSimulation, s.selectTab)
	s.tableCard = widgets.NewCard(s.table.Container)
	page := widgets.NewColumn(s.tabs.Container, widgets.NewExpander(s.chartView, s.tableCard))
	s.InitializeBase(host, s, screen.Content{Page: widgets.NewPadded(12, 10, page), ListSlides: s.listSlides})
	s.customWheel = newCustomWheelTab(&s.Base, func(isNewWheel bool) {
		if isNewWheel {
			s.isRevealed[tabCustomWheel] = false
			s.pageIndex = 0
		}
		s.showCurrentTab()
	})
	s.oneBid = newOneBidTab(&s.Base, analysis, s.showPage, func() {
		s.isRevealed[tabOneBid] = false
		s.showCurrentTab()
	})
	s.pegBoard = newPegBoardTab(&s.Base, s.showPage, func(isNewColumn bool) {
		s.isRevealed[tabPegBoard] = s.isRevealed[tabPegBoard] && !isNewColumn
		s.showCurrentTab()
	})

	s.seatSelector = widgets.NewSelect[showdown.Seat](nil, 1, func(showdown.Seat) {
		s.isRevealed[tabHeatMap] = false
		s.showCurrentTab()
	})
	playerCount := controls.NewPlayerCountSelector(s.round.Players, func(count int) {
		s.round.Players = count
		s.showSeats()
	})
	rules := controls.NewRulesSelector(s.round.Rules, func(rules showdown.Rules) {
		s.round.Rules = rules
		s.solveRound()
	})
	s.roundControls = widgets.NewSpacedColumn(6, playerCount.Container, rules.Container, s.strategyRows)
	s.Panel = widgets.NewSpacedColumn(6,
		s.roundControls, s.seatSelector.Container, s.newSimulationControls(), s.customWheel.panel,
		s.oneBid.panel, s.pegBoard.panel, widgets.NewExpander(),
		widgets.NewCheck(message.New("odds_screen.hide_answers"), settings.GetValue().HidesAnswers, s.setHidesAnswers),
		s.NewButtonRow(actionSaveChart, actionExport))
	s.showSeats()
	return s
}

// listSizeOptions returns the powers of ten in [minSize, maxSize]. minSize must be a power of ten.
func listSizeOptions(minSize, maxSize int64) []widgets.Option[int64] {
	var sizes []int64
	for size := minSize; size <= maxSize; size *= 10 {
		sizes = append(sizes, size)
	}
	return widgets.NewOptions(message.Integer[int64], sizes...)
}

func (s *oddsScreen) newSimulationControls() fyne.CanvasObject {
	s.sizeSelector = widgets.NewSelect(listSizeOptions(100, odds.MaxGameCount), 1_000_000, nil)
	s.progressText = widgets.NewEmptyText(widgets.StyleSmall)
	row := widgets.NewRow(
		widgets.NewExpander(s.sizeSelector.Container), s.GetButton(actionSimulate), s.GetButton(actionCancel))
	s.simulationControls = widgets.NewSpacedColumn(6,
		widgets.NewField(message.New("odds_screen.size"), row), s.progressText)
	return s.simulationControls
}

// showSeats offers a strategy for each seat, in at most six rows.
func (s *oddsScreen) showSeats() {
	var menus []fyne.CanvasObject
	var seatOptions []widgets.Option[showdown.Seat]
	for seat := range showdown.Seat(s.round.Players) {
		menu := controls.NewStrategyMenu(s.Dialogs, &s.strategies[seat], false, func(strategy *odds.Strategy) {
			if *strategy != s.strategies[seat] {
				s.strategies[seat] = *strategy
				s.solveRound()
			}
		})
		number := widgets.NewText(message.Integer(seat.Number()), widgets.StyleCaption.AlignRight())
		menus = append(menus, widgets.NewSpacedRow(3, widgets.NewFixedSize(15, 0, number), widgets.NewExpander(menu)))
		label := message.New("odds_screen.heat_map_seat").With("Seat", seat.Number())
		seatOptions = append(seatOptions, widgets.Option[showdown.Seat]{Value: seat, Label: label})
	}
	s.strategyRows.Objects = nil
	for row := range slices.Chunk(menus, (len(menus)+5)/6) {
		s.strategyRows.Add(widgets.NewEqualRow(row...))
	}
	s.seatSelector.ReplaceOptions(seatOptions, min(s.seatSelector.GetValue(), showdown.Seat(s.round.Players-1)))
	s.solveRound()
}

// solveRound offers no Cancel, which would leave the controls out of step with the solution.
func (s *oddsScreen) solveRound() {
	s.simulator.stopSimulation()
	s.Jobs.CommitValue(message.New("odds_screen.solving"), func() (*odds.Solution, error) {
		return odds.Solve(s.round, s.strategies[:s.round.Players]...)
	}, func(solution *odds.Solution) {
		s.solution = solution
		s.simulator.simulation = odds.Simulation{Exact: solution.GetOpeningProbabilities()}
		for t := range tabCount {
			s.isRevealed[t] = s.isRevealed[t] && !t.usesRound()
		}
		s.pageIndex = 0
		s.showCurrentTab()
	})
}

func (s *oddsScreen) setHidesAnswers(hidesAnswers bool) {
	clear(s.isRevealed[:])
	err := s.settings.ChangeValue(func(settings *oddsSettings) { settings.HidesAnswers = hidesAnswers })
	s.showCurrentTab()
	s.Dialogs.ReportResult(err)
}

// isAnswerHidden reports whether the exact values of the current tab are being withheld.
func (s *oddsScreen) isAnswerHidden() bool {
	return s.settings.GetValue().HidesAnswers && !s.isRevealed[s.tabs.GetValue()]
}

func (s *oddsScreen) selectTab(selected tab) {
	s.tabs.SetValue(selected)
	s.pageIndex = 0
	s.showCurrentTab()
	if selected == tabCustomWheel {
		s.customWheel.loadDefaultList()
	}
}

func (s *oddsScreen) showCurrentTab() {
	s.slide = s.buildSlide()
	s.pageIndex = s.slide.PageIndex
	switch s.tabs.GetValue() {
	case tabOneBid:
		s.oneBid.pageSelector.SetValue(s.pageIndex)
	case tabPegBoard:
		s.pegBoard.pageSelector.SetValue(s.pageIndex)
	default:
	}
	if s.slide.Chart == nil {
		s.table.SetSlide(s.slide)
	} else {
		s.chartView.SetChart(s.slide.Chart.(chart.Chart))
	}
	s.RefreshWindow()
}

func (s *oddsScreen) isOnSimulationTab() bool {
	return s.tabs.GetValue() == tabSimulation || s.tabs.GetValue() == tabOldWheel
}

// getSimulatedCount returns the size of the simulation that the current tab shows, if isOnSimulationTab.
func (s *oddsScreen) getSimulatedCount() int64 {
	if s.tabs.GetValue() == tabOldWheel {
		return s.simulator.comparison.Old.GameCount
	}
	return s.simulator.simulation.GameCount
}

// RefreshPanel implements screen.Screen.
func (s *oddsScreen) RefreshPanel(scene.Scene) {
	current, isRunning := s.tabs.GetValue(), s.simulator.isRunning()
	widgets.SetVisible(s.slide.Chart == nil, s.tableCard)
	widgets.SetVisible(s.slide.Chart != nil, s.chartView, s.GetButton(actionSaveChart))
	widgets.SetVisible(current.usesRound(), s.roundControls)
	widgets.SetVisible(current == tabHeatMap, s.seatSelector.Container)
	widgets.SetVisible(current == tabCustomWheel, s.customWheel.panel)
	widgets.SetVisible(current == tabOneBid, s.oneBid.panel)
	widgets.SetVisible(current == tabPegBoard, s.pegBoard.panel)
	widgets.SetVisible(s.isOnSimulationTab(), s.simulationControls)
	widgets.SetVisible(!isRunning, s.GetButton(actionSimulate))
	widgets.SetVisible(isRunning, s.GetButton(actionCancel))
	progress := message.New("odds_screen.game_count").With("Count", s.getSimulatedCount())
	if current == tabOldWheel {
		progress = message.New("odds_screen.spin_count").With("Count", s.getSimulatedCount())
	}
	if isRunning {
		progress = message.New("odds_screen.so_far").With("Progress", progress)
	}
	s.progressText.SetMessage(progress)
}

// ActivateScreen implements screen.Activator. The list may have been edited or spun on another screen.
func (s *oddsScreen) ActivateScreen() { s.customWheel.reloadList() }

// HandleLanguageChange implements screen.LanguageObserver. A chart holds formatted text.
func (s *oddsScreen) HandleLanguageChange() { s.showCurrentTab() }

// CloseScreen implements screen.Closer.
func (s *oddsScreen) CloseScreen() { s.simulator.stopSimulation() }
