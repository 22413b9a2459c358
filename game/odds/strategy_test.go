package odds

import (
	"encoding/json/v2"
	"slices"
	"strconv"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func TestStrategyJSONRoundTrip(t *testing.T) {
	strategies := []Strategy{
		{},
		Cautious,
		Daring,
		NewThresholdStrategy(67),
		NewThresholdStrategy(-5),
		NewThresholdStrategy(250),
		NewMoneyStrategy(15_000),
	}
	const expected = `["perfect","cautious","daring","up-to-65","up-to-0","up-to-100","money-15000"]`
	saved, err := json.Marshal(strategies)
	if err != nil || string(saved) != expected {
		t.Fatalf("saved %s, %v", saved, err)
	}
	var read []Strategy
	if err := json.Unmarshal(saved, &read); err != nil || !slices.Equal(read, strategies) {
		t.Errorf("read %v, %v", read, err)
	}
}

func TestParseStrategy(t *testing.T) {
	for text, expected := range map[string]Strategy{
		"Daring": Daring, "65": NewThresholdStrategy(65), "up-to-0.40": NewThresholdStrategy(40),
		"money-12,500": NewMoneyStrategy(12_500),
	} {
		if actual, err := ParseStrategy(text); err != nil || actual != expected {
			t.Errorf("ParseStrategy(%q) = %v, %v, expected %v", text, actual, err, expected)
		}
	}
	for _, text := range []string{"", "bold", "up-to-", "up-to-63", "up-to-105", "money-", "money--1", "money-1000000001"} {
		actual, err := ParseStrategy(text)
		if err == nil {
			t.Errorf("ParseStrategy(%q) = %v, expected an error", text, actual)
		}
		messagetest.AssertLocalized(t, message.FromError(err), strconv.Quote(text))
	}
}

func TestStrategyLabelsAndKeywords(t *testing.T) {
	for strategy, expected := range map[Strategy]struct{ label, shortLabel string }{
		Perfect:                  {"Perfect", "Perfect"},
		Cautious:                 {"Cautious", "Cautious"},
		Daring:                   {"Daring", "Daring"},
		NewThresholdStrategy(65): {"Spin again up to 65¢", "Up to 65¢"},
		NewMoneyStrategy(15_000): {"For money, win worth $15,000", "Money-15000"},
	} {
		label := strategy.GetLabel()
		shortLabel := strategy.GetShortLabel()
		if label.String() != expected.label || shortLabel.String() != expected.shortLabel {
			t.Errorf("%s: labels = %q, %q, expected %q", strategy, label, shortLabel, expected)
		}
		if keyword := strategy.getKeyword(); keyword != expected.label {
			t.Errorf("%s: CSV keyword = %q, expected %q", strategy, keyword, expected.label)
		}
		messagetest.AssertLocalized(t, label)
		messagetest.AssertLocalized(t, shortLabel)
	}
}
