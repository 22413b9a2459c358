// Package controls holds the controls that set up a Showdown, which the Showdown and Odds screens share.
package controls

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// GetRulesLabel returns the name of rules.
func GetRulesLabel(rules showdown.Rules) message.Message {
	if rules == showdown.TV {
		return message.New("showdown_screen.rules_tv")
	}
	return message.New("showdown_screen.rules_calculator")
}

// NewRulesSelector returns a choice of the two rule sets. onSelected may be nil.
func NewRulesSelector(rules showdown.Rules, onSelected func(showdown.Rules)) *widgets.Segments[showdown.Rules] {
	return widgets.NewSegments(widgets.NewOptions(GetRulesLabel, showdown.Calculator, showdown.TV), rules, onSelected)
}

// NewPlayerCountSelector returns a choice of the number of players.
func NewPlayerCountSelector(playerCount int, onSelected func(int)) *widgets.Select[int] {
	var options []widgets.Option[int]
	for count := showdown.MinPlayers; count <= showdown.MaxPlayers; count++ {
		label := message.New("showdown_screen.player_count").With("Count", count)
		options = append(options, widgets.Option[int]{Value: count, Label: label})
	}
	return widgets.NewSelect(options, playerCount, onSelected)
}

// NewStrategyMenu returns a choice of computer strategies and, if allowsPerson, of a person, which is nil.
func NewStrategyMenu(
	stack *dialogs.Stack, initial *odds.Strategy, allowsPerson bool, onSelected func(*odds.Strategy),
) fyne.CanvasObject {
	var button *widgets.MenuButton
	selectStrategy := func(strategy *odds.Strategy) {
		button.SetLabel(getStrategyLabel(strategy))
		onSelected(strategy)
	}
	button = widgets.NewMenuButton(getStrategyLabel(initial), func() (items []*fyne.MenuItem) {
		if allowsPerson {
			items = append(items,
				widgets.NewMenuItem(getStrategyLabel(nil), func() { selectStrategy(nil) }), fyne.NewMenuItemSeparator())
		}
		for _, strategy := range []odds.Strategy{odds.Perfect, odds.Cautious, odds.Daring} {
			label := message.New("showdown_screen.computer_item_perfect").With("Strategy", strategy.GetLabel())
			if limit, ok := strategy.GetLimit(); ok {
				label = message.New("showdown_screen.computer_item_limit").
					With("Strategy", strategy.GetLabel()).With("Amount", limit.Describe())
			}
			items = append(items, widgets.NewMenuItem(label, func() { selectStrategy(&strategy) }))
		}
		return append(items, widgets.NewMenuItem(message.New("showdown_screen.threshold_item"), func() {
			showThresholdDialog(stack, selectStrategy)
		}))
	})
	return button.Container
}

func getStrategyLabel(strategy *odds.Strategy) message.Message {
	if strategy == nil {
		return message.New("showdown_screen.person")
	}
	return strategy.GetShortLabel()
}

func showThresholdDialog(stack *dialogs.Stack, onSelected func(*odds.Strategy)) {
	stack.ShowPrompt(message.New("showdown_screen.threshold_title"), message.New("showdown_screen.threshold_text"),
		message.New("dialogs.ok"), widgets.NewEntry("65", message.Message{}), func(text string) error {
			threshold, err := wheel.ParseCents(widgets.NormalizeNumber(text))
			if err == nil {
				onSelected(new(odds.NewThresholdStrategy(threshold)))
			}
			return err
		})
}
