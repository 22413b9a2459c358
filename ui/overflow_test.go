package ui_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/uitest"
)

var smallestScreenSize = fyne.NewSize(1024, 600)

// controlID is a label, and the first text of the dialog, menu or window that shows it.
type controlID struct{ title, label string }

// controlWalker clicks every control that it can reach, and reports each overflow once.
type controlWalker struct {
	*uitest.Fixture
	excludedLabels []string
	clickCounts    map[controlID]int
	// openedControls holds the controls of the dialog or menu that a control opens.
	openedControls map[controlID][]controlID
	reported       map[string]bool
}

func newControlWalker(f *uitest.Fixture) *controlWalker {
	w := &controlWalker{f, nil, map[controlID]int{}, map[controlID][]controlID{}, map[string]bool{}}
	for _, id := range []message.ID{
		"window.quit", "window.menu_view", "window.full_screen_short", "window.delete_all_confirm", "language.confirm",
		"dialogs.parent_directory",
	} {
		w.excludedLabels = append(w.excludedLabels, getText(id))
	}
	return w
}

func (w *controlWalker) listControls() (controls []controlID) {
	title := w.ListTexts()[0]
	for _, label := range w.ListControlLabels() {
		isScreen := !w.HasDialog() && slices.ContainsFunc(registry.Screens, func(definition screen.Definition) bool {
			return label == getText(definition.Title.ID)
		})
		isNumber := strings.ContainsAny(label, "0123456789") // These are values, and there are many.
		if label != "" && !isScreen && !isNumber && !slices.Contains(w.excludedLabels, label) {
			controls = append(controls, controlID{title, label})
		}
	}
	return controls
}

// needsClick reports whether control is unvisited, or leads to an unvisited control within depth steps.
func (w *controlWalker) needsClick(control controlID, depth int) bool {
	const maxClickCount = 20
	return w.clickCounts[control] == 0 || depth > 0 && w.clickCounts[control] < maxClickCount &&
		slices.ContainsFunc(w.openedControls[control], func(next controlID) bool { return w.needsClick(next, depth-1) })
}

func (w *controlWalker) reportOverflows() {
	for _, overflow := range w.ListOverflows(smallestScreenSize) {
		if !w.reported[overflow] {
			w.reported[overflow] = true
			w.Error(overflow)
		}
	}
}

// walkControls ends with no dialog open.
func (w *controlWalker) walkControls() {
	const maxStepCount = 1000
	for range maxStepCount {
		w.reportOverflows()
		controls := w.listControls()
		index := slices.IndexFunc(controls, func(control controlID) bool { return w.needsClick(control, 1) })
		switch overlayCount := w.CountOverlays(); {
		case index >= 0:
			w.clickCounts[controls[index]]++
			w.ClickControl(controls[index].label)
			if w.CountOverlays() > overlayCount {
				w.openedControls[controls[index]] = w.listControls()
			}
		case overlayCount == 0:
			return
		default:
			w.PressKeys(fyne.KeyEscape)
			if w.CountOverlays() > overlayCount { // A confirmation has opened.
				w.reportOverflows()
				w.PressKeys(fyne.KeyReturn)
			}
		}
	}
	w.Fatalf("the walk has not ended after %d steps, at %q", maxStepCount, w.ListTexts())
}

// playGame answers the prompts of the current game, whose keys fill the key bar.
func (w *controlWalker) playGame() {
	for stepIndex := 0; stepIndex < 25 && !w.HasDialog(); stepIndex++ {
		if w.App.GetPresenterScene().AcceptsText {
			w.TypeText(strconv.Itoa(stepIndex+1) + "\n")
		} else {
			w.PressKeys(fyne.KeySpace)
		}
		w.reportOverflows()
	}
	w.walkControls()
}

func TestEveryLanguageFitsTheSmallestScreen(t *testing.T) {
	for _, tag := range message.ListLanguages() {
		t.Run(tag.String(), func(t *testing.T) {
			platform := ui.Platform{SystemCatalog: findCatalog(t, tag.String())}
			w := newControlWalker(uitest.NewPlatformFixture(t, ui.Options{ScreenID: "wheel"}, platform))
			w.reportOverflows()
			w.PasteText("Name\tTickets\tGroup\nAnn\t1\tA\nBo\t2\tA\nCy\t3\tB\nDi\t1\tB")
			w.reportOverflows()
			w.PressKeys(fyne.KeyReturn)
			for i := range registry.Screens {
				w.PressCommandKey(fyne.KeyName(strconv.Itoa(i + 1)))
				w.walkControls()
				w.playGame()
				w.PressCommandKey(fyne.KeyP)
				w.reportOverflows()
				w.PressCommandKey(fyne.KeyP)
			}
			const minControlCount = 200
			if len(w.clickCounts) < minControlCount {
				t.Errorf("the walk clicked %d controls, expected at least %d", len(w.clickCounts), minControlCount)
			}
		})
	}
}
