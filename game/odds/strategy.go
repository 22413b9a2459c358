package odds

import (
	"strconv"
	"strings"

	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// Strategy is a way of choosing between staying and spinning again. Every strategy spins when behind
// and stays once it has won. Strategies are comparable, and the zero value is Perfect.
type Strategy struct {
	kind     strategyKind
	limit    wheel.Cents
	winValue showdown.Dollars
}

type strategyKind uint8

const (
	kindPerfect strategyKind = iota
	kindForMoney
	kindUpTo
	kindCautious
	kindDaring
)

// The named strategies.
var (
	// Perfect maximizes the probability of winning, given the strategies of the later seats.
	Perfect = Strategy{}
	// Cautious spins again up to 40¢.
	Cautious = Strategy{kind: kindCautious, limit: 40}
	// Daring spins again up to 80¢.
	Daring = Strategy{kind: kindDaring, limit: 80}
)

// MaxWinValue is the upper bound of a money strategy's win value.
const MaxWinValue showdown.Dollars = 1_000_000_000

// NewThresholdStrategy returns a strategy that spins again on at most limit, rounded down to a multiple of 5¢.
func NewThresholdStrategy(limit wheel.Cents) Strategy {
	return Strategy{kind: kindUpTo, limit: min(max(limit, 0), wheel.OneDollar) / amountStep * amountStep}
}

// NewMoneyStrategy returns a strategy that maximizes the expected bonuses plus winValue for a win.
// winValue is clamped to [0, MaxWinValue].
func NewMoneyStrategy(winValue showdown.Dollars) Strategy {
	return Strategy{kind: kindForMoney, winValue: min(max(winValue, 0), MaxWinValue)}
}

// GetLimit returns the highest amount on which s spins again. ok is false if s has no fixed limit.
func (s Strategy) GetLimit() (limit wheel.Cents, ok bool) {
	return s.limit, s.kind != kindPerfect && s.kind != kindForMoney
}

// GetWinValue returns the value of a win. ok is false unless s is a money strategy.
func (s Strategy) GetWinValue() (winValue showdown.Dollars, ok bool) {
	return s.winValue, s.kind == kindForMoney
}

// GetLabel returns the description of s for a menu or a table.
func (s Strategy) GetLabel() message.Message {
	switch s.kind {
	case kindForMoney:
		return message.New("odds.strategy_money").With("Amount", s.winValue.Describe())
	case kindUpTo:
		return message.New("odds.strategy_up_to").With("Amount", s.limit.Describe())
	case kindCautious:
		return message.New("odds.strategy_cautious")
	case kindDaring:
		return message.New("odds.strategy_daring")
	default:
		return message.New("odds.strategy_perfect")
	}
}

// GetShortLabel returns a label that fits a button or a chart legend.
func (s Strategy) GetShortLabel() message.Message {
	switch s.kind {
	case kindForMoney:
		return message.New("odds.strategy_money_short").With("Amount", strconv.Itoa(int(s.winValue)))
	case kindUpTo:
		return message.New("odds.strategy_up_to_short").With("Amount", s.limit.Describe())
	default:
		return s.GetLabel()
	}
}

const (
	upToPrefix  = "up-to-"
	moneyPrefix = "money-"
)

// String returns the text that ParseStrategy reads: perfect, cautious, daring, up-to-65 or money-15000.
func (s Strategy) String() string {
	switch s.kind {
	case kindForMoney:
		return moneyPrefix + strconv.Itoa(int(s.winValue))
	case kindUpTo:
		return upToPrefix + strconv.Itoa(int(s.limit))
	case kindCautious:
		return "cautious"
	case kindDaring:
		return "daring"
	default:
		return "perfect"
	}
}

// ParseStrategy is the inverse of String. A bare amount, such as 65, means up-to-65.
func ParseStrategy(text string) (Strategy, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	for _, named := range []Strategy{Perfect, Cautious, Daring} {
		if name == named.String() {
			return named, nil
		}
	}
	if value, ok := strings.CutPrefix(name, moneyPrefix); ok {
		winValue, err := format.ParseInteger(value, 0, int64(MaxWinValue))
		if err != nil {
			return Strategy{}, message.New("odds.win_value_invalid").With("Text", strconv.Quote(text)).WrapError(err)
		}
		return NewMoneyStrategy(showdown.Dollars(winValue)), nil
	}
	amount := strings.TrimPrefix(name, upToPrefix)
	if limit, err := wheel.ParseCents(amount); err == nil || amount == "0" {
		return NewThresholdStrategy(limit), nil
	}
	return Strategy{}, message.New("odds.strategy_unknown").With("Text", strconv.Quote(text)).ToError()
}

// MarshalText implements encoding.TextMarshaler.
func (s Strategy) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Strategy) UnmarshalText(text []byte) error {
	parsed, err := ParseStrategy(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}
