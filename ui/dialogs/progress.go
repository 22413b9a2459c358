package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

const barHeight = 10

// progressIndicator implements jobs.Observer: an invisible overlay at first, and then a dialog.
type progressIndicator struct {
	*Stack
	inputBlocker fyne.CanvasObject
	dialog       *Dialog
	bar          *widget.ProgressBarInfinite
	content      *fyne.Container
	// countBar and countText replace bar in content. countBar is nil until ShowCounts.
	countBar  *widget.ProgressBar
	countText *widgets.Text
}

func (p *progressIndicator) BlockInput() {
	p.inputBlocker = container.NewWithoutLayout()
	p.canvas.Overlays().Add(p.inputBlocker)
}

func (p *progressIndicator) ShowProgress(title message.Message, cancel func()) {
	p.UnblockInput()
	p.bar = widget.NewProgressBarInfinite()
	p.countBar = nil
	p.content = widgets.NewSpacedColumn(6, widgets.NewFixedSize(0, barHeight, p.bar))
	p.dialog = &Dialog{
		Title:     message.New("dialogs.progress_title").With("Title", title),
		Width:     320,
		Content:   p.content,
		OnDismiss: func() {},
	}
	if cancel != nil {
		p.dialog.DismissLabel = message.New("dialogs.cancel")
		p.dialog.OnDismiss = cancel
	}
	p.dialog.buildPopUp(p.Stack)
	p.pushDialog(p.dialog)
}

func (p *progressIndicator) ShowCounts(doneCount, totalCount int) {
	if p.countBar == nil {
		p.bar.Stop()
		p.countBar = widget.NewProgressBar()
		p.countBar.TextFormatter = func() string { return "" }
		p.countText = widgets.NewEmptyText(widgets.StyleSmall)
		p.content.Objects = []fyne.CanvasObject{widgets.NewFixedSize(0, barHeight, p.countBar), p.countText}
		defer p.dialog.FitToContent()
	}
	// SetValue repaints the window, which without a GPU slows the job.
	if fraction := float64(doneCount) / float64(totalCount); fraction != p.countBar.Value {
		p.countBar.SetValue(fraction)
	}
	p.countText.SetMessage(message.New("dialogs.progress_count").With("Done", doneCount).With("Total", totalCount))
}

// UnblockInput removes the dialog without calling onChange: the job's result is not yet applied.
func (p *progressIndicator) UnblockInput() {
	if p.dialog == nil {
		p.canvas.Overlays().Remove(p.inputBlocker)
		return
	}
	p.bar.Stop()
	p.dialog.removeFromStack()
	p.dialog = nil
}
