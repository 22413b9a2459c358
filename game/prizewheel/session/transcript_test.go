package session

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// importList reads text, in which "/" ends a line.
func importList(text string) list.List {
	source := gametest.Must(importer.ParseText(context.Background(), strings.ReplaceAll(text, "/", "\n")))
	return gametest.Must(source.ReadList(context.Background(), importer.Options{})).List
}

// stubLanding makes the next spin of face land on the entry called name.
func stubLanding(f *gametest.Fixture, face *wheel.Wheel, name string) {
	const resolution = 1 << 53 // of rand.Rand.Float64
	isUniform := true
	var landing wheel.Slot
	for slot := range wheel.Slot(face.Len()) {
		isUniform = isUniform && face.Weight(slot) == face.Weight(0)
		if face.Label(slot) == name {
			landing = slot
		}
	}
	f.AssertEqual("the entry to land on", face.Label(landing), name)
	if isUniform {
		f.StubRandomValue(int(landing), face.Len())
	} else {
		f.StubRandomValue(int(face.Turn(landing.Middle())*resolution), resolution)
	}
}

// formatScene returns the caption, the notes, each slot with its stock and its chance, the effect and the inputs.
func formatScene(current scene.Scene) string {
	content := current.Content.(scene.PrizeWheel)
	parts := []string{current.Caption.String(), content.Note.String(), content.StockNote.String()}
	if face := content.Wheel.Face; face != nil {
		var slots []string
		for slot := range wheel.Slot(face.Len()) {
			label := face.Label(slot)
			if count, ok := face.GetStockLeft(slot); ok {
				label += fmt.Sprintf("(%d)", count)
			}
			slots = append(slots, fmt.Sprintf("%s %v%%", label, math.Round(100*face.Chance(slot))))
		}
		parts = append(parts, strings.Join(slots, ", "))
	}
	if len(content.PreviousResults) > 0 {
		parts = append(parts, "earlier: "+strings.Join(content.PreviousResults, ", "))
	}
	if current.Effect == scene.EffectWin && !current.SuppressEffects {
		parts = append(parts, "confetti")
	}
	for _, available := range current.AvailableInputs {
		parts = append(parts, "["+available.Label.String()+"]")
	}
	return strings.ReplaceAll(strings.ReplaceAll(strings.Join(parts, " | "), "|  ", ""), "] | [", "] [")
}

func TestTranscripts(t *testing.T) {
	gametest.RunTranscripts(t, func(tr *gametest.Transcript) {
		var s *Session
		isSceneMuted := false
		// report adapts a command that writes its own output instead of the scene.
		report := func(writeOutput func()) func(string) error {
			return func(string) error {
				writeOutput()
				isSceneMuted = true
				return nil
			}
		}
		tr.OpenSession = func() *game.Playback {
			s = resumeSession(tr.Env)
			return &s.Playback
		}
		tr.WriteScene = func(current scene.Scene) {
			if !isSceneMuted {
				tr.WriteLine(formatScene(current))
			}
			isSceneMuted = false
		}
		tr.Commands = map[string]func(string) error{
			"list": func(text string) error {
				s.SelectList(tr.SaveList("Party", importList(text)))
				return nil
			},
			"update": func(text string) error {
				s.SelectList(tr.EditList(s.pool.ID, func(l list.List) list.List {
					return list.PlanUpdate(l, importList(text)).List
				}))
				return nil
			},
			"spin": func(name string) error {
				stubLanding(tr.Fixture, s.pool.face, name)
				return tr.TryInput(&s.Playback, scene.InputContinue)
			},
			"delete":        func(string) error { return tr.TryInput(&s.Playback, scene.InputDelete) },
			"void":          func(string) error { return s.VoidSpin() },
			"put-back":      func(string) error { return s.PutBackWinners() },
			"undo":          func(string) error { return s.UndoPutBack() },
			"restart-round": func(string) error { return s.RestartRound() },
			"elimination":   func(value string) error { return s.SetElimination(value == "on") },
			"always-remove": func(value string) error { return s.SetAlwaysRemove(value == "on") },
			"use-stock":     func(value string) error { return s.SetAlwaysUseStock(value == "on") },
			"panel": report(func() {
				names := [...]string{"kept", "removed", "put back", "void", "out", "survivor"}
				var rows []string
				for _, row := range s.ListResultRows() {
					rows = append(rows, row.Name+" "+names[row.Status])
				}
				tr.WriteLine(fmt.Sprintf("%d on the wheel: %s", s.CountCandidates(), strings.Join(rows, ", ")))
			}),
			"winners": report(func() {
				ids := gametest.Must(ListWinnersSince(tr.Store, s.pool.ID, 0))
				tr.WriteLine(fmt.Sprint("winner IDs ", ids, ", statuses ", tr.LoadStatuses(s.pool.ID)))
			}),
			"report": report(func() { tr.WriteLine(string(tr.GetLatestGame(Kind).Report)) }),
			"replay": report(func() {
				for _, replayed := range tr.PlayReplay(Replay, tr.GetLatestGame(Kind).ID) {
					tr.WriteLine(formatScene(replayed))
				}
			}),
			"export": report(func() {
				var export strings.Builder
				tr.AssertNoError(s.WriteResults(&export))
				for line := range strings.Lines(export.String()) {
					_, afterTime, _ := strings.Cut(strings.TrimSpace(line), ",")
					tr.WriteLine(afterTime)
				}
			}),
		}
	})
}
