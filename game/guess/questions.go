package guess

import "spinoff/game/message"

// Question is a discussion question and its model answer.
type Question struct{ Text, Answer message.Message }

// ListQuestions returns the lesson's three questions, computed for limit and classScores, which may be empty.
func ListQuestions(limit int64, classScores Scores) []Question {
	return []Question{{
		message.New("guess.method_question").With("Limit", limit).With("Count", ComputeWorstCase(limit)),
		message.New("guess.method_answer").With("Sequence", describeHalvingSequence(limit)),
	}, {
		message.New("guess.average_question"),
		describeAverages(limit, classScores),
	}, {
		message.New("guess.worst_case_question"),
		message.New("guess.worst_case_answer").With("Cases", describeWorstCases(10, 63, 64, 1000)),
	}}
}

// describeHalvingSequence lists the candidate counts from limit down to 1, eliding the middle of a long sequence.
func describeHalvingSequence(limit int64) message.Message {
	var items []message.Message
	for candidateCount := limit; candidateCount > 0; candidateCount /= 2 {
		items = append(items, message.Integer(candidateCount))
	}
	if len(items) > 10 {
		items = append(items[:4], message.Verbatim("…"), items[len(items)-2], items[len(items)-1])
	}
	var sequence message.Message
	for i, item := range items {
		if i > 0 {
			item = message.New("guess.sequence").With("Head", sequence).With("Item", item)
		}
		sequence = item
	}
	return sequence
}

func describeAverages(limit int64, classScores Scores) message.Message {
	optimal := message.New("guess.average_answer").
		With("Limit", limit).
		With("Average", formatAverage(ComputeOptimalAverage(limit)))
	if len(classScores) == 0 {
		return optimal
	}
	return message.Join(" ", optimal, message.New("guess.class_average").
		With("Average", formatAverage(classScores.ComputeAverage())).With("Count", len(classScores)))
}

func describeWorstCases(limits ...int64) message.Message {
	cases := make([]message.Message, len(limits))
	for i, limit := range limits {
		cases[i] = message.New("guess.worst_case").With("GuessCount", ComputeWorstCase(limit)).With("Limit", limit)
	}
	return message.List(cases)
}
