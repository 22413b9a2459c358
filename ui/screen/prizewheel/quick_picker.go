package prizewheel

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/game/prizewheel/session"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

const (
	quickPickerWidth = 360
	// rollDuration is how long the candidates' names pass before the result, each for rollStepDuration.
	rollDuration     = 700 * time.Millisecond
	rollStepDuration = 70 * time.Millisecond
)

var pickedNameStyle = widgets.StyleHeading.WithSize(34).AlignCenter()

// quickPicker is a small window above all others that spins the Wheel screen's session.
type quickPicker struct {
	screen                   *wheelScreen
	window                   fyne.Window
	title, progress, name    *widgets.Text
	problem                  *widgets.Paragraph
	pickButton, absentButton *widgets.Button
	// roll is nil unless the names are passing.
	roll *fyne.Animation
	// lastPick is shown for as long as it is the session's last result.
	lastPick session.Pick
}

func (s *wheelScreen) toggleQuickPicker() {
	if s.quickPicker != nil {
		s.quickPicker.window.Close()
		return
	}
	p := &quickPicker{
		screen: s, window: fyne.CurrentApp().NewWindow(widgets.FormatMessage(message.New("classroom.picker_title"))),
		title:    widgets.NewEmptyText(widgets.StyleCaption),
		progress: widgets.NewEmptyText(widgets.StyleSmall.AlignRight()),
		name:     widgets.NewEmptyText(pickedNameStyle),
		problem:  widgets.NewParagraph(widgets.StyleSmall.WithColor(widgets.ColorError), quickPickerWidth),
	}
	p.pickButton = widgets.NewButton(message.New("classroom.pick"), p.pickName).WithImportance(widget.HighImportance)
	p.absentButton = widgets.NewButton(message.New("prizewheel.mark_absent"), p.markAbsent)
	p.window.SetPadded(false)
	p.window.SetContent(widgets.NewPadded(10, 8, widgets.NewFixedSize(quickPickerWidth, 140, widgets.NewSpacedColumn(6,
		widgets.NewEqualRow(p.title, p.progress), widgets.NewExpander(widgets.NewCard(p.name)), p.problem.Container,
		widgets.NewEqualRow(p.absentButton, p.pickButton)))))
	p.window.SetFixedSize(true)
	p.window.Canvas().(desktop.Canvas).SetOnKeyDown(p.handleKey)
	p.window.SetOnClosed(func() {
		p.stopRoll()
		s.quickPicker = nil
	})
	if native, ok := p.window.(desktop.Window); ok {
		native.RequestAlwaysOnTop()
	}
	s.quickPicker = p
	p.showState()
	p.window.Show()
}

// CloseScreen implements screen.Closer.
func (s *wheelScreen) CloseScreen() {
	if s.quickPicker != nil {
		s.quickPicker.window.Close()
	}
}

func (p *quickPicker) handleKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter, fyne.KeyPageDown, fyne.KeyRight:
		p.pickName()
	case fyne.KeyDelete, fyne.KeyBackspace:
		p.markAbsent()
	case fyne.KeyEscape:
		p.window.Close()
	default:
	}
}

// runChange calls change on the list as it is stored now, and shows its error in this window.
func (p *quickPicker) runChange(change func() error) {
	s := p.screen
	if p.roll != nil {
		return
	}
	if s.Dialogs.HasModal() {
		p.showProblem(message.New("classroom.picker_blocked").ToError())
		return
	}
	s.RunAction(action.Action{ID: "quick pick", RunAction: action.AdaptFunc(func() {
		s.session.SelectList(s.session.GetList()) // Another screen may have changed the list.
		s.Jobs.EnqueueCallback(func() {
			p.showProblem(change())
			s.RefreshWindow()
			p.showState()
		})
	})})
}

func (p *quickPicker) showProblem(err error) {
	p.problem.SetMessage(message.DescribeError(err))
	widgets.UpdateLayout(p.window.Content())
}

func (p *quickPicker) pickName() {
	p.runChange(func() error {
		pick, err := p.screen.session.PickAtOnce()
		if err == nil {
			p.startRoll(pick)
		}
		return err
	})
}

func (p *quickPicker) markAbsent() {
	if !p.absentButton.Disabled() {
		p.runChange(p.screen.session.MarkCalledAbsent)
	}
}

func (p *quickPicker) startRoll(pick session.Pick) {
	env := p.screen.Env
	startTime := env.GetTime()
	showFrame := func(float32) {
		elapsed := env.GetTime().Sub(startTime)
		if elapsed < rollDuration && env.AnimationSpeed != wheel.SpeedInstant && len(pick.CandidateNames) > 1 {
			stepIndex := int(max(elapsed, 0) / rollStepDuration)
			p.showName(pick.CandidateNames[stepIndex%len(pick.CandidateNames)], widgets.ColorSecondaryText)
			return
		}
		p.stopRoll()
		p.lastPick = pick
		p.showState()
	}
	p.roll = &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: showFrame}
	p.roll.Start()
	showFrame(0)
}

func (p *quickPicker) stopRoll() {
	if p.roll != nil {
		p.roll.Stop()
		p.roll = nil
	}
}

// showName shows name in type that is smaller the longer it is.
func (p *quickPicker) showName(name string, colorName fyne.ThemeColorName) {
	const maxLengthAtFullSize = 16
	size := pickedNameStyle.Size * maxLengthAtFullSize / float32(max(len([]rune(name)), maxLengthAtFullSize))
	p.name.SetStyledMessage(message.Name(name), pickedNameStyle.WithSize(max(size, 16)).WithColor(colorName))
}

// showState shows the class, its progress and the last pick.
func (p *quickPicker) showState() {
	if p.roll != nil {
		return
	}
	current := p.screen.session
	p.title.SetMessage(message.Verbatim(current.GetList().GetAudienceTitle()))
	p.progress.SetMessage(current.DescribeProgress())
	isNameShown := current.IsLastResult(p.lastPick)
	p.absentButton.SetEnabled(isNameShown && current.CanMarkCalledAbsent())
	if isNameShown {
		p.showName(p.lastPick.Name, widgets.ColorAccent)
	} else {
		p.name.SetStyledMessage(message.New("classroom.picker_prompt"),
			pickedNameStyle.WithSize(20).WithColor(widgets.ColorSecondaryText))
	}
}
