package scene

import "spinoff/game/message"

// Guess is the game GUESS.
type Guess struct {
	// Paper is the teletype's output, oldest line first. It is English, like the original program.
	// The last line is the prompt, which the scene's TypedText follows once everything is printed.
	Paper []PaperLine
	// UnprintedCount is the number of characters at the end of Paper that are not yet printed. A line end is one.
	UnprintedCount int

	// Heading identifies the game: "GUESS", or "Owls: game 3 of 10".
	Heading message.Message
	// NextHeading is set while a result is shown, if Paper has already gone on to the next game.
	NextHeading message.Message
	// Lines, at most three, are the latest reply and the next instruction, for a display without paper.
	Lines []Line
	// LinesFormSentence is true if Lines are the parts of one sentence, and so have equal emphasis.
	LinesFormSentence bool
	// Limit is 0 while it is being asked for. The number lies in [Low, High].
	Limit, Low, High int64
	// Tries are this round's guesses, oldest first.
	Tries []Try
	// ComputerGuess is the guess that awaits an answer in the reversed game, and otherwise 0.
	ComputerGuess int64
	// SelectedAnswer is the Try.Result that a clicker has selected for ComputerGuess, or NodeStart for none.
	SelectedAnswer FlowchartNode
	// IsContradictory is true if Tries exclude every number. Low and High then ignore the last try.
	IsContradictory bool

	ShowNumberLine, ShowFlowchart bool
	// ActiveNode is the highlighted node of the flowchart.
	ActiveNode FlowchartNode

	// Board, if not nil, covers the game.
	Board *GuessBoard
}

// GuessBoard is a menu, a discussion question or a lesson's results.
type GuessBoard struct {
	Title message.Message
	// Answer is empty until it is revealed.
	Question, Answer message.Message
	MenuItems        []message.Message
	SelectedIndex    int
	Results          *GuessResults
	// Note stands below MenuItems or Results.
	Note message.Message
}

// GuessResults are the average try counts of a lesson. An average of no games is 0.
type GuessResults struct {
	Limit     int64
	TeamNames []string
	// TeamAverages is parallel to TeamNames.
	TeamAverages []float64
	ClassAverage float64
	// OptimalAverage and WorstCase are the expected and the maximum try count of a binary search.
	OptimalAverage float64
	WorstCase      int
}

// PaperLine is one line of output, which may be longer than the paper is wide.
type PaperLine struct {
	Text string
	// Answer is what the player typed after Text, if anything.
	Answer string
}

// Try is a guess and its result.
type Try struct {
	Number int64
	// Result is NodeTooLow, NodeTooHigh or NodeCorrect.
	Result FlowchartNode
	// IsRedundant is true if earlier replies had already excluded Number.
	IsRedundant bool
}

// FlowchartNode is a node of the GUESS flowchart. NodeTooLow and NodeTooHigh lead back to NodeAsk.
type FlowchartNode uint8

// The nodes, in order.
const (
	NodeStart FlowchartNode = iota
	NodeChoose
	NodeAnnounce
	NodeAsk
	NodeAccept
	NodeCompare
	NodeTooLow
	NodeTooHigh
	NodeCorrect
	NodeStop
)

func (Guess) isContent() {}
