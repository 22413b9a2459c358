package dialogs

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/jobs"
	"spinoff/ui/widgets"
)

// Stack shows the dialogs of one window, each above the previous one.
type Stack struct {
	// Jobs runs the window's slow work. A dialog that is requested during a job opens after it.
	Jobs *jobs.Runner
	// OnOpen, if set, is called before a dialog opens.
	OnOpen func()
	// InterceptError, if set, reports whether it has dealt with an error that would otherwise be shown.
	InterceptError func(error) bool

	canvas      fyne.Canvas
	onChange    func()
	openDialogs []*Dialog
}

// NewStack returns an empty stack. onChange is called after anything that may have changed a game.
// runOnUI is fyne.Do, except in tests.
func NewStack(c fyne.Canvas, runOnUI func(func()), onChange func()) *Stack {
	s := &Stack{canvas: c}
	s.onChange = func() {
		onChange()
		s.fitDialogs()
	}
	s.Jobs = jobs.NewRunner(&progressIndicator{Stack: s}, runOnUI)
	return s
}

// GetCanvas returns the canvas of the window.
func (s *Stack) GetCanvas() fyne.Canvas { return s.canvas }

// ShowDialog opens d once no job is running, and returns d.
func (s *Stack) ShowDialog(d *Dialog) *Dialog {
	d.buildPopUp(s)
	s.Jobs.EnqueueCallback(func() { s.pushDialog(d) })
	return d
}

func (s *Stack) pushDialog(d *Dialog) {
	s.openDialogs = append(s.openDialogs, d)
	widgets.SetInputObserver(s.fitDialogs)
	widgets.SetFocusObserver(s.revealFocus)
	if s.OnOpen != nil {
		s.OnOpen()
	}
	// A control of the dialog below keeps the focus that Tab gave it, for when d has closed.
	if _, isEntry := s.canvas.Focused().(*widgets.Entry); isEntry || len(s.openDialogs) == 1 {
		s.canvas.Unfocus()
	}
	if d.IsAtBottom {
		d.FitToContent() // Fyne centres a pop-up that has no position when it is shown.
	}
	d.popUp.Show()
	if d.InitialFocus != nil {
		d.InitialFocus.TakeFocus(s.canvas)
	}
}

func (s *Stack) fitDialogs() {
	for _, d := range s.openDialogs {
		d.FitToContent()
	}
}

// HasModal reports whether a dialog, a pop-up menu or a job intercepts the input to the game.
func (s *Stack) HasModal() bool { return s.Jobs.IsRunning() || s.canvas.Overlays().Top() != nil }

// HasDialogOrJob is HasModal without pop-up menus.
func (s *Stack) HasDialogOrJob() bool { return s.Jobs.IsRunning() || len(s.openDialogs) > 0 }

// CloseMenus closes every pop-up menu. It must not be called while HasDialogOrJob is true.
func (s *Stack) CloseMenus() {
	if overlays := s.canvas.Overlays().List(); len(overlays) > 0 {
		s.canvas.Overlays().Remove(overlays[0]) // This also removes those above it.
	}
}

// GetTopDialog returns the dialog that receives keys, or nil if there is none or another overlay covers it.
func (s *Stack) GetTopDialog() *Dialog {
	if len(s.openDialogs) == 0 || len(s.canvas.Overlays().List()) != len(s.openDialogs) {
		return nil
	}
	return s.openDialogs[len(s.openDialogs)-1]
}

// ListActions implements action.Provider. These replace all other actions while HasModal is true.
func (s *Stack) ListActions() []action.Action {
	newAction := func(label message.Message, shortcuts []action.Shortcut, run func(*Dialog)) action.Action {
		return action.Action{
			ID: action.ID(label.ID), Label: label, Shortcuts: shortcuts,
			IsEnabled: func() bool { return s.GetTopDialog() != nil },
			RunAction: action.AdaptFunc(func() { run(s.GetTopDialog()) }),
		}
	}
	confirm := func(d *Dialog) {
		if !d.ConfirmLabel.IsZero() {
			d.ConfirmDialog()
		}
	}
	return []action.Action{
		newAction(message.New("dialogs.help_confirm"), action.BindKeys(fyne.KeyReturn), confirm),
		newAction(message.New("dialogs.help_confirm_lines"), action.BindCommandKey(fyne.KeyReturn), confirm),
		newAction(message.New("dialogs.cancel"), action.BindKeys(fyne.KeyEscape), (*Dialog).dismissDialog),
		newAction(message.New("dialogs.help_undo"), action.BindCommandKey(fyne.KeyZ), func(d *Dialog) {
			if d.OnUndo != nil {
				d.OnUndo()
			}
		}),
	}
}

// HandleOtherKey passes a key that triggered no action to the top dialog.
func (s *Stack) HandleOtherKey(key fyne.KeyName) {
	d := s.GetTopDialog()
	if d == nil {
		return
	}
	d.scrollByKey(key)
	if d.OnKey != nil {
		d.OnKey(key)
		s.fitDialogs()
	}
}

// DescribeTopDialog returns the content of the top dialog for a screen reader, or "" if none is open.
func (s *Stack) DescribeTopDialog() string {
	if len(s.openDialogs) == 0 {
		return ""
	}
	return widgets.DescribeObjects(s.openDialogs[len(s.openDialogs)-1].popUp.Content)
}

// ShowHint shows text in the top dialog, which may cover a notice. It returns false if there is none to show it in.
func (s *Stack) ShowHint(text message.Message) bool {
	d := s.GetTopDialog()
	if d == nil || s.Jobs.IsRunning() {
		return false
	}
	d.SetError(text.ToError())
	return true
}

// HandleDrop passes dropped files to the top dialog, and reports whether that accepted them.
func (s *Stack) HandleDrop(position fyne.Position, paths []string) (isAccepted bool) {
	defer s.fitDialogs()
	d := s.GetTopDialog()
	return d != nil && d.OnDrop != nil && d.OnDrop(position, paths)
}

const messageWidth = 440

func newMessageText(text message.Message) fyne.CanvasObject {
	return widgets.NewWrappedText(text, widgets.StyleBody, messageWidth)
}

// ShowMessage shows text with an OK button.
func (s *Stack) ShowMessage(title, text message.Message) {
	s.ShowDialog(&Dialog{
		Title: title, Width: messageWidth, Content: newMessageText(text), ConfirmLabel: message.New("dialogs.ok"),
	})
}

func (s *Stack) interceptError(err error) bool {
	return s.InterceptError != nil && s.InterceptError(err)
}

// ReportResult shows err if it is not nil, and in either case updates the window.
func (s *Stack) ReportResult(err error) {
	if err != nil && !s.interceptError(err) {
		s.ShowMessage(message.New("dialogs.error_title"), message.DescribeError(err))
	}
	s.onChange()
}

// ShowConfirmation asks before an irreversible operation. onConfirm is called after the dialog has closed.
func (s *Stack) ShowConfirmation(title, text, confirmLabel message.Message, onConfirm func() error) {
	s.ShowDialog(&Dialog{
		Title: title, Width: messageWidth, Content: newMessageText(text), ConfirmLabel: confirmLabel,
		OnConfirm: action.AdaptFunc(func() { s.Jobs.EnqueueCallback(func() { s.ReportResult(onConfirm()) }) }),
	})
}

// ShowPrompt asks for one line of text in entry. If onConfirm fails, the dialog stays open with the error.
func (s *Stack) ShowPrompt(
	title, text, confirmLabel message.Message, entry *widgets.Entry, onConfirm func(text string) error,
) {
	s.ShowDialog(&Dialog{
		Title: title, Width: messageWidth, Content: widgets.NewColumn(newMessageText(text), entry), InitialFocus: entry,
		ConfirmLabel: confirmLabel, OnConfirm: func() error { return onConfirm(entry.Text) },
	})
}
