package showdown

import (
	"strings"

	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
	"spinoff/game/showdown/session"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

func (s *showdownScreen) showCoachDialog() {
	const width = 440
	current := s.session.GetSettings().CoachSettings
	classMode := widgets.NewCheck(message.New("showdown_screen.class_mode"), current.IsClassMode, nil)
	winValue := widgets.NewEntry("", message.New("showdown_screen.win_value_placeholder"))
	if current.WinValue > 0 {
		winValue.SetText(widgets.FormatMessage(message.Integer(current.WinValue)))
	}
	s.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("showdown_screen.coach_title"),
		Width: width,
		Content: widgets.NewColumn(
			widgets.NewWrappedText(message.New("showdown_screen.coach_text"), widgets.StyleBody, width),
			classMode,
			widgets.NewField(message.New("showdown_screen.win_value"), winValue),
		),
		ConfirmLabel: message.New("showdown_screen.coach_confirm"),
		OnConfirm: func() error {
			settings := session.CoachSettings{IsEnabled: true, IsClassMode: classMode.Checked}
			if typed := strings.Trim(widgets.NormalizeNumber(winValue.Text), "$ "); typed != "" {
				dollars, err := format.ParseInteger(typed, 1, int64(odds.MaxWinValue))
				if err != nil {
					return message.LabelError(message.New("showdown_screen.win_value_field"), err)
				}
				settings.WinValue = showdown.Dollars(dollars)
			}
			return s.session.SetCoachSettings(settings)
		},
	})
}
