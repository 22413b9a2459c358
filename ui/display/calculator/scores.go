package calculator

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
)

var highlightColor = paint.NewColor(0xfff0b0)

// formatScore returns the score of player or, if there is no other, the spin-off score.
func (s *Screen) formatScore(player scene.Player, formatCents func(wheel.Cents) string) (string, color.RGBA) {
	switch {
	case player.Status == scene.StatusOver:
		return s.formatMessage(message.New("calculator.score_over")), Red
	case player.Score > 0:
		return formatCents(player.Score), paint.Black
	case player.SpinoffScore > 0:
		return formatCents(player.SpinoffScore), paint.Black
	}
	return "-", noteColor
}

// drawStandings lists as many players as fit in bounds, around the active one.
func (s *Screen) drawStandings(bounds image.Rectangle, players []scene.Player, hasProbabilities bool) {
	const minPitch, maxPitch = 15, 20
	rowCount := min(len(players), bounds.Dy()/minPitch)
	if rowCount <= 0 {
		return
	}
	activeIndex := slices.IndexFunc(players, func(player scene.Player) bool { return player.IsActive })
	firstIndex := max(0, min(activeIndex-rowCount/2, len(players)-rowCount))
	pitch := min(maxPitch, bounds.Dy()/rowCount)
	faces := s.SmallFaces.fitHeight(pitch)
	if hasProbabilities {
		faces = faces[len(faces)-1:]
	}
	columnWidth := faces.MeasureWidest("100%", wheel.OneDollar.String()) + 2
	for i, player := range players[firstIndex:][:rowCount] {
		row := SliceRows(bounds, bounds.Min.Y+i*pitch, pitch)
		if player.IsActive {
			s.FillRect(row, highlightColor)
			s.FillRect(SliceColumns(row, row.Min.X, row.Min.X+2), Red)
		}
		right := row.Max.X - 2
		if hasProbabilities {
			percent := strconv.Itoa(int(math.Round(100*player.WinProbability))) + "%"
			s.WriteText(faces, percent, SliceColumns(row, right-columnWidth, right), paint.AlignRight, Green)
			right -= columnWidth - 4
		}
		if player.SpinoffScore > 0 { // During a spin-off, only that score counts.
			player.Score = 0
			player.Status = scene.StatusPlaying
		}
		score, scoreColor := s.formatScore(player, wheel.Cents.String)
		s.WriteText(faces, score, SliceColumns(row, right-columnWidth, right), paint.AlignRight, scoreColor)
		nameBounds := SliceColumns(row, row.Min.X+5, right-faces.MeasureWidest(score)-3)
		s.WriteText(faces, player.Name, nameBounds, paint.AlignLeft, paint.Black)
	}
}

func (c *Calculator) drawFinalScores(players []scene.Player, winnerLines []scene.Line) {
	s := &c.screen
	formatCents := wheel.Cents.String
	if c.isOriginalPace {
		formatCents = wheel.Cents.Decimal
	}
	s.drawPage(paint.White, scene.Line{Text: message.New("calculator.final_scores")})
	pitch := min(s.TablePitch, s.TableBounds.Dy()/max(1, len(players)))
	faces := s.LargeFaces.fitHeight(pitch).FitWidth(s.BonusX-s.ScoreX-2, formatCents(wheel.OneDollar))
	for i, player := range players {
		row := SliceRows(s.TableBounds, s.TableBounds.Min.Y+i*pitch, pitch)
		if player.Status == scene.StatusWinner && !c.isOriginalPace {
			s.FillRect(SliceColumns(row, 0, s.Size.X), highlightColor)
		}
		nameBounds := SliceColumns(row, row.Min.X, s.ScoreX-6)
		if player.SpinoffScore > 0 && player.HasScore() {
			note := s.formatMessage(message.New("calculator.spinoff_score").With("Score", formatCents(player.SpinoffScore)))
			noteFaces := s.SmallFaces[len(s.SmallFaces)-1:]
			s.WriteText(noteFaces, note, nameBounds, paint.AlignRight, noteColor)
			nameBounds.Max.X -= noteFaces.MeasureWidest(note) + 4
		}
		label := s.formatMessage(message.New("calculator.player_label").With("Name", player.Name))
		s.WriteText(faces, label, nameBounds, paint.AlignLeft, paint.Black)
		score, scoreColor := s.formatScore(player, formatCents)
		s.WriteText(faces, score, SliceColumns(row, s.ScoreX, s.BonusX), paint.AlignLeft, scoreColor)
		if player.Bonus > 0 {
			s.WriteText(faces, player.Bonus.String(), SliceColumns(row, s.BonusX, row.Max.X), paint.AlignLeft, Green)
		}
	}
	s.writeLines(s.LargeFaces, s.PageBounds.Max.Y-s.LineHeight, s.LineHeight, winnerLines...)
}
