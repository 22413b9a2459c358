package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"spinoff/game/message"
	"spinoff/game/money"
)

// gameName is a value of --game.
type gameName string

const (
	gameShowdown gameName = "showdown"
	gameOneBid   gameName = "one-bid"
	gameShowcase gameName = "showcase"
	gamePegBoard gameName = "peg-board"
)

// flagNamesByGame lists the flags of score and odds that apply to each game, apart from commonFlagNames.
var flagNamesByGame = map[gameName][]string{
	gameShowdown: {"players", "rules", "spinoff", "strategy", "win-value"},
	gameOneBid:   {"price", "min-price", "max-price"},
	gameShowcase: {"price", "margin"},
	gamePegBoard: {"column"},
}

var commonFlagNames = []string{"game", "json", "language"}

// validateGameFlags returns a usageError if commandLine has a flag that does not apply to game.
func validateGameFlags(commandLine *kong.Context, game gameName) error {
	for _, element := range commandLine.Path {
		flag := element.Flag
		if flag != nil && !slices.Contains(commonFlagNames, flag.Name) && !slices.Contains(flagNamesByGame[game], flag.Name) {
			return usageError{
				message.New("cli_games.flag_not_applicable").With("Flag", flag.Name).With("Game", string(game)).ToError(),
			}
		}
	}
	return nil
}

// parseAmount parses text as money.ParseBid does. Its error names label and text.
func parseAmount(label message.Message, text string) (money.Amount, error) {
	amount, err := money.ParseBid(text)
	return amount, message.New("cli_games.invalid_value").With("Label", label).With("Text", text).WrapError(err)
}

// parseFlagAmount is parseAmount for the value of the flag with flagName.
func parseFlagAmount(flagName, text string) (money.Amount, error) {
	return parseAmount(getFlagLabel(flagName), text)
}

func getFlagLabel(flagName string) message.Message { return message.Verbatim("--" + flagName) }

// parseAmounts parses each of texts as a positive amount. Its error names label and the position, counted from 1.
func parseAmounts(label message.Message, texts []string) ([]money.Amount, error) {
	amounts := make([]money.Amount, len(texts))
	for index, text := range texts {
		amount, err := parseAmount(message.Join(" ", label, message.Integer(index+1)), text)
		if err != nil {
			return nil, err
		}
		amounts[index] = amount
	}
	return amounts, nil
}

var negativeAmountPattern = regexp.MustCompile(`^-\$?\d`)

// explainParseError returns a clearer error than cause if arguments have --game and a negative amount, which kong
// reports as an unknown flag.
func explainParseError(arguments []string, cause error) error {
	isGameFlag := func(argument string) bool { return strings.HasPrefix(argument, "--game=") || argument == "--game" }
	index := slices.IndexFunc(arguments, negativeAmountPattern.MatchString)
	if index < 0 || !slices.ContainsFunc(arguments, isGameFlag) {
		return cause
	}
	return message.New("cli_games.negative_amount").With("Argument", arguments[index]).ToError()
}
