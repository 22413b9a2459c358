package draw

import (
	"spinoff/game/message"
	"spinoff/game/scene"
)

// describeProgress returns the page or, in a draw of several steps, the number of winners so far.
func describeProgress(content scene.Draw) message.Message {
	switch {
	case content.PageCount > 1:
		return message.New("stage_draw.page").With("Number", content.PageIndex+1).With("Total", content.PageCount)
	case content.Phase == scene.DrawWinners && len(content.Winners) == 1 && content.TotalCount > 1:
		return message.New("stage_draw.progress").
			With("Revealed", content.Winners[0].Number).With("Total", content.TotalCount)
	}
	return message.Message{}
}

func describeNote(winner scene.Winner) message.Message {
	if winner.ReplacedName == "" {
		return winner.Note
	}
	return message.Join(" · ", message.New("stage_draw.replacement_note").With("Name", winner.ReplacedName), winner.Note)
}

// buildNotes lists the note of each run of winners, labelled with their names unless the run is all of winners:
// "Ann and Bo: Added prize, not witnessed".
func buildNotes(content scene.Draw) message.Message {
	const maxNameCount = 3
	winners := content.Winners
	var items []message.Message
	for start, end := 0, 0; start < len(winners); start = end {
		note := describeNote(winners[start])
		var names []message.Message
		for ; end < len(winners) && describeNote(winners[end]).Equal(note); end++ {
			names = append(names, winners[end].Name)
		}
		switch {
		case note.IsZero():
		case len(names) == len(winners):
			items = append(items, note)
		case !content.IsRolling:
			items = append(items, message.Labelled(message.ShortList(names, maxNameCount, len(names)), note))
		}
	}
	return message.Join(" · ", items...)
}
