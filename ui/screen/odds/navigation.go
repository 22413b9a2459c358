package odds

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/ui/action"
)

// forwardStep is the effect of a clicker's forward key. Repeated presses visit every tab in the order of a lesson.
type forwardStep uint8

const (
	stepNone forwardStep = iota
	stepSimulate
	stepAddSpins
	stepAddChips
	stepReveal
	stepMakeCautious
	stepShowTable
	stepNextPage
	stepNextTab
)

// maxForwardSpinCount is the total at which the forward key stops adding spins or chips.
const maxForwardSpinCount = 10_000

func (s *oddsScreen) getForwardStep() forwardStep {
	current := s.tabs.GetValue()
	hasWheel := current == tabCustomWheel && s.customWheel.hasWheel()
	switch {
	case s.solution == nil, s.isOnSimulationTab() && s.simulator.isRunning():
		return stepNone
	case s.isOnSimulationTab() && s.getSimulatedCount() == 0:
		return stepSimulate
	case hasWheel && s.customWheel.sample.GameCount < maxForwardSpinCount && s.slide.Chart != nil:
		return stepAddSpins
	case current == tabPegBoard && s.pegBoard.getChipCount() < maxForwardSpinCount && s.pageIndex == pageSlotChart:
		return stepAddChips
	case s.canRevealAnswer():
		return stepReveal
	case current == tabSimulation && s.settings.GetValue().HidesAnswers && !s.hasOfferedCautious &&
		!slices.ContainsFunc(s.solution.ListStrategies(), isImperfect):
		return stepMakeCautious
	case hasWheel && s.slide.Chart != nil:
		return stepShowTable
	case s.pageIndex < s.slide.PageCount-1:
		return stepNextPage
	}
	return stepNextTab
}

func (s *oddsScreen) canRevealAnswer() bool { return s.isAnswerHidden() && s.hasData() }

func (s *oddsScreen) revealAnswer() {
	s.isRevealed[s.tabs.GetValue()] = true
	s.showCurrentTab()
}

func (s *oddsScreen) makeFirstSeatCautious() {
	s.hasOfferedCautious = true
	s.strategies[0] = odds.Cautious
	s.showSeats()
}

func (s *oddsScreen) changePage(offset int) { s.showPage(s.pageIndex + offset) }

func (s *oddsScreen) showPage(pageIndex int) {
	s.pageIndex = pageIndex
	s.showCurrentTab()
}

func (s *oddsScreen) changeTab(offset tab) {
	s.selectTab((s.tabs.GetValue() + offset + tabCount) % tabCount)
}

// isSpaceReserved reports whether Space repeats a simulation on the current tab, instead of stepping forward.
func (s *oddsScreen) isSpaceReserved() bool {
	current := s.tabs.GetValue()
	return s.isOnSimulationTab() || current == tabPegBoard || current == tabCustomWheel && s.customWheel.hasWheel()
}

// listForwardActions returns the actions of Page Down, each with a variant that Space also triggers.
func (s *oddsScreen) listForwardActions() (actions []action.Action) {
	for _, forward := range []struct {
		step  forwardStep
		label message.Message
		run   func()
	}{
		{stepSimulate, message.New("odds_screen.simulate"), s.startSimulation},
		{stepAddSpins, message.New("odds_screen.more_spins"), func() { s.customWheel.addSpinsToPowerOfTen() }},
		{stepAddChips, message.New("peg_board_odds.more_chips"), func() { s.pegBoard.addChipsToPowerOfTen() }},
		{stepReveal, message.New("odds_screen.reveal"), s.revealAnswer},
		{stepMakeCautious, message.New("odds_screen.make_cautious"), s.makeFirstSeatCautious},
		{stepShowTable, message.New("odds_screen.view_table"), func() { s.customWheel.selectView(viewTable) }},
		{stepNextPage, message.New("projector.next_page"), func() { s.changePage(1) }},
		{stepNextTab, message.New("odds_screen.next_tab"), func() { s.changeTab(1) }},
	} {
		for _, keys := range [][]fyne.KeyName{{fyne.KeyPageDown}, {fyne.KeyPageDown, fyne.KeySpace}} {
			hasSpace := slices.Contains(keys, fyne.KeySpace)
			actions = append(actions, action.Action{
				ID: action.ID(string(forward.label.ID) + " " + string(keys[len(keys)-1])), Label: forward.label,
				HelpLabel: message.New("odds_screen.help_forward"), Shortcuts: action.BindKeys(keys...),
				Placement: action.InKeyBar, RunAction: action.AdaptFunc(forward.run),
				IsEnabled: func() bool { return s.getForwardStep() == forward.step && hasSpace != s.isSpaceReserved() },
				// The key bar already shows Simulate, on Space.
				IsSuggested: func() bool { return forward.step != stepSimulate },
			})
		}
	}
	return actions
}

func (s *oddsScreen) listNavigationActions() []action.Action {
	helpBack := message.New("odds_screen.help_back")
	return slices.Concat([]action.Action{{
		ID: "previous page", Label: message.New("odds_screen.previous_page"), HelpLabel: helpBack,
		Shortcuts: action.BindKeys(fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyS), Placement: action.InKeyBar,
		IsEnabled: func() bool { return s.pageIndex > 0 }, RunAction: action.AdaptFunc(func() { s.changePage(-1) }),
	}, {
		ID: "previous tab", Label: helpBack, Shortcuts: action.BindKeys(fyne.KeyPageUp, fyne.KeyLeft),
		IsEnabled: func() bool { return s.pageIndex == 0 }, RunAction: action.AdaptFunc(func() { s.changeTab(-1) }),
	}}, s.listForwardActions(), []action.Action{{
		ID: "next tab", Label: message.New("odds_screen.next_tab"), HelpLabel: message.New("odds_screen.help_forward"),
		Shortcuts: action.BindKeys(fyne.KeyRight), Placement: action.InKeyBar,
		IsSuggested: func() bool { return s.getForwardStep() != stepNextTab && !s.canRevealAnswer() },
		RunAction:   action.AdaptFunc(func() { s.changeTab(1) }),
	}, {
		ID: "reveal", Label: message.New("odds_screen.reveal"), HelpLabel: message.New("showdown_screen.help_coach"),
		Shortcuts: action.BindKeys(fyne.KeyC), Placement: action.InKeyBar, Audience: action.RequiresAudience,
		IsEnabled: s.canRevealAnswer, IsSuggested: func() bool { return s.getForwardStep() != stepReveal },
		RunAction: action.AdaptFunc(s.revealAnswer),
	}})
}
