package session

import (
	"cmp"
	"time"

	"spinoff/game"
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// playBoardStep covers the game with board, until the next playStep.
func (s *Session) playBoardStep(
	board scene.GuessBoard, inputs []scene.AvailableInput, handleInput func(scene.Input) error,
) {
	if s.phase == phaseResult {
		s.dismissResult()
	}
	s.syncPrintProgress()
	s.paper.unprintedCount = 0
	content := buildContent(s.round, s.reply)
	content.Paper = s.paper.lines
	content.Board = &board
	closeInput := scene.AvailableInput{Input: scene.InputCancel, Label: message.New("guess_session.close_board")}
	static := scene.Scene{
		Content: content, Caption: board.Title, AvailableInputs: append(inputs, closeInput),
		TickCount: s.paper.totalCount + len(s.buffer),
	}
	s.PlaySteps(game.Step{
		BuildScene: func(time.Duration) scene.Scene { return static },
		HandleInput: func(input scene.Input) error {
			if input == scene.InputCancel {
				return s.closeBoard()
			}
			return handleInput(input)
		},
	})
}

func (s *Session) closeBoard() error {
	s.playStep(scene.NodeAsk)
	return nil
}

// isBackInput reports whether input is a clicker's back key, which is InputStay unless the scene offers InputBack.
func isBackInput(input scene.Input) bool { return input == scene.InputBack || input == scene.InputStay }

// ShowQuestions covers the game with the first discussion question.
func (s *Session) ShowQuestions() { s.showPage(s.listPages(), 0) }

// boardPage is a board, with the label of the input that leads to it from the previous page.
type boardPage struct {
	board      scene.GuessBoard
	inputLabel message.Message
}

// listPages returns each question without and then with its answer and, in a lesson, the results.
func (s *Session) listPages() (pages []boardPage) {
	class, isInLesson := s.GetClass()
	questions := guess.ListQuestions(cmp.Or(class.Limit, s.round.Setup.Limit, defaultLimit), class.ListAllScores())
	for i, question := range questions {
		board := scene.GuessBoard{
			Title:    message.New("guess_session.question_number").With("Number", i+1).With("Total", len(questions)),
			Question: question.Text,
		}
		pages = append(pages, boardPage{board, message.New("guess_session.next_question")})
		board.Answer = question.Answer
		pages = append(pages, boardPage{board, message.New("guess_session.reveal_answer")})
	}
	if isInLesson {
		board := scene.GuessBoard{Title: GetResultsTitle(class), Results: BuildResults(class), Note: class.DescribeLuck()}
		pages = append(pages, boardPage{board, message.New("guess_session.show_results")})
	}
	return pages
}

// showPage shows pages[index]. The menu precedes the first page, and the game follows the last.
func (s *Session) showPage(pages []boardPage, index int) {
	forwardLabel := message.New("guess_session.return_to_game")
	if index+1 < len(pages) {
		forwardLabel = pages[index+1].inputLabel
	}
	inputs := []scene.AvailableInput{
		{Input: scene.InputBack, Label: message.New("guess_session.previous_page")},
		{Input: scene.InputContinue, Label: forwardLabel},
	}
	s.playBoardStep(pages[index].board, inputs, func(input scene.Input) error {
		switch {
		case input.IsConfirmation() && index+1 == len(pages):
			return s.closeBoard()
		case input.IsConfirmation():
			s.showPage(s.listPages(), index+1)
		case isBackInput(input) && index == 0:
			s.showMenu(0)
		case isBackInput(input):
			s.showPage(s.listPages(), index-1)
		}
		return nil
	})
}

// GetResultsTitle returns the title of the results of class.
func GetResultsTitle(class guess.Class) message.Message {
	if class.ClassName == "" {
		return message.New("guess_session.results_title")
	}
	return message.New("guess_session.named_results_title").With("Class", class.ClassName)
}

// BuildResults returns the averages of class for a chart.
func BuildResults(class guess.Class) *scene.GuessResults {
	results := &scene.GuessResults{
		Limit: class.Limit, TeamNames: class.Teams, ClassAverage: class.ListAllScores().ComputeAverage(),
		OptimalAverage: guess.ComputeOptimalAverage(class.Limit), WorstCase: guess.ComputeWorstCase(class.Limit),
	}
	for teamIndex := range class.Teams {
		results.TeamAverages = append(results.TeamAverages, class.ListTeamScores(teamIndex).ComputeAverage())
	}
	return results
}
