package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game/message"
)

// Paragraph is text wrapped to a fixed width, so that its height is known before layout.
type Paragraph struct {
	*fyne.Container
	// MaxLineCount is the number of lines after which the text is truncated.
	MaxLineCount int
	message      message.Message
	// text is message as localizer formatted it.
	text      string
	localizer message.Localizer
	style     TextStyle
	width     float32
}

// defaultMaxLineCount keeps the buttons of a message's dialog inside the smallest window.
const defaultMaxLineCount = 14

// NewParagraph returns an empty, hidden paragraph.
func NewParagraph(style TextStyle, width float32) *Paragraph {
	p := &Paragraph{MaxLineCount: defaultMaxLineCount, style: style, width: width}
	p.Container = container.New(paragraphLayout{p})
	p.Hide()
	return p
}

// NewWrappedText returns a Paragraph whose text never changes.
func NewWrappedText(m message.Message, style TextStyle, width float32) *fyne.Container {
	p := NewParagraph(style, width)
	p.SetMessage(m)
	return p.Container
}

// SetMessage changes the text. An empty paragraph is hidden.
func (p *Paragraph) SetMessage(m message.Message) {
	p.message = m
	hasChanged := p.wrapMessage()
	SetVisible(p.text != "", p.Container)
	if hasChanged {
		p.Refresh()
	}
}

// wrapMessage replaces the lines if the formatted message has changed.
func (p *Paragraph) wrapMessage() (hasChanged bool) {
	p.localizer = GetLocalizer()
	text := p.localizer.FormatMessage(p.message)
	if text == p.text {
		return false
	}
	p.text = text
	lines := p.style.toPaintStyle().WrapText(TruncateText(text, 300*p.MaxLineCount), float64(p.width))
	if last := p.MaxLineCount - 1; len(lines) > p.MaxLineCount {
		lines = append(lines[:last], strings.Join(lines[last:], " "))
	}
	p.Objects = nil
	for _, line := range lines {
		p.Objects = append(p.Objects, NewText(message.Verbatim(line), p.style))
	}
	return true
}

// paragraphLayout stacks the lines of a Paragraph, and wraps them again after the language has changed.
type paragraphLayout struct{ paragraph *Paragraph }

func (l paragraphLayout) getLines() []fyne.CanvasObject {
	if l.paragraph.localizer != GetLocalizer() {
		l.paragraph.wrapMessage()
	}
	return l.paragraph.Objects
}

func (l paragraphLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return boxLayout{}.MinSize(l.getLines())
}

func (l paragraphLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	boxLayout{}.Layout(l.getLines(), size)
}
