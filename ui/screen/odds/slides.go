package odds

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/screen/showdown/controls"
)

// hiddenValue replaces an exact value in a table until it is revealed.
var hiddenValue = message.Verbatim("?")

// hideValue returns hiddenValue if isHidden, and otherwise value.
func hideValue(value message.Message, isHidden bool) message.Message {
	if isHidden {
		return hiddenValue
	}
	return value
}

// listSlides returns the current page of the current tab for the projector, or nil before the first solution.
func (s *oddsScreen) listSlides() []scene.Slide {
	if s.solution == nil {
		return nil
	}
	return []scene.Slide{s.slide}
}

// buildSlide returns the current page of the current tab.
func (s *oddsScreen) buildSlide() scene.Slide {
	isHidden, round := s.isAnswerHidden(), s.solution.GetRound()
	slide := scene.Slide{Title: message.Join(" · ",
		message.New("showdown_screen.player_count").With("Count", round.Players), controls.GetRulesLabel(round.Rules))}
	switch s.tabs.GetValue() {
	case tabSimulation:
		slide.Chart = buildSimulationChart(s.solution, s.simulator.simulation, s.sizeSelector.GetValue(), isHidden)
	case tabStrategy:
		return buildStrategyPage(slide.Title, s.solution, s.pageIndex, isHidden)
	case tabHeatMap:
		slide.Chart = buildHeatMapChart(s.solution, s.seatSelector.GetValue(), isHidden)
	case tabOldWheel:
		slide.Title = message.New("odds_screen.tab_old_wheel")
		slide.Chart = buildOldWheelChart(s.simulator.comparison, isHidden)
	case tabOneBid:
		return s.oneBid.buildSlide(s.pageIndex, isHidden)
	case tabPegBoard:
		return s.pegBoard.buildSlide(s.pageIndex, isHidden)
	default:
		return s.customWheel.buildSlide(s.pageIndex, isHidden)
	}
	return slide
}

// selectPage sets the page fields of slide for a table of rowCount rows, clamping pageIndex.
// It returns the range of that page's rows.
func selectPage(slide *scene.Slide, pageIndex, rowCount int) (startIndex, endIndex int) {
	slide.PageCount = (rowCount + scene.MaxSlideRowCount - 1) / scene.MaxSlideRowCount
	slide.PageIndex = max(0, min(pageIndex, slide.PageCount-1))
	startIndex = slide.PageIndex * scene.MaxSlideRowCount
	return startIndex, min(startIndex+scene.MaxSlideRowCount, rowCount)
}
