package tournament

import (
	"io"
	"strconv"

	"spinoff/game/csvexport"
	"spinoff/game/message"
)

// BuildTable returns the standings for display: place, name, progress, last score and bonuses.
func (b Bracket) BuildTable() (header []message.Message, rows [][]message.Message) {
	header = []message.Message{
		message.New("tournament.column_place"),
		message.New("tournament.column_name"),
		message.New("tournament.column_reached"),
		message.New("tournament.column_last_score"),
		message.New("tournament.column_bonuses"),
	}
	for _, standing := range b.Standings() {
		rows = append(rows, []message.Message{
			message.Integer(standing.Place),
			message.Name(standing.Name),
			standing.DescribeProgress(),
			standing.describeScore(),
			standing.describeBonus(),
		})
	}
	return header, rows
}

// WriteCSV writes the columns of BuildTable. Column names and keywords are English in every locale.
func (b Bracket) WriteCSV(w io.Writer) error {
	standings := b.Standings()
	header := []string{"Place", "Name", "Reached", "Last score", "Bonuses"}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(standings), func(i int) []string {
		s := standings[i]
		return []string{
			strconv.Itoa(s.Place), s.Name, s.getProgressKeyword(), s.describeScore().String(), s.describeBonus().String(),
		}
	}))
}

func (s Standing) getProgressKeyword() string {
	switch {
	case s.Status == StatusWithdrawn:
		return "No-show"
	case s.Status == StatusActive:
		return "Still in"
	case s.Status == StatusChampion:
		return "Champion"
	case s.heatCount == 1:
		return "Final"
	}
	return "Round " + strconv.Itoa(s.roundIndex+1)
}

func (s Standing) describeScore() message.Message {
	if !s.Played {
		return message.Message{}
	}
	return s.Score.DescribeDecimal()
}

func (s Standing) describeBonus() message.Message {
	if s.Bonus == 0 {
		return message.Message{}
	}
	return s.Bonus.Describe()
}
