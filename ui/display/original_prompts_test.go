package display

import (
	"testing"

	"spinoff/game/message"
)

func TestOriginalPromptsStayInEnglishOnlyOnRequest(t *testing.T) {
	pseudo := message.NewPseudoCatalog()
	calculator, stage := MessageCache{KeepsOriginalPrompts: true}, MessageCache{}
	calculator.SetLocalizer(pseudo)
	stage.SetLocalizer(pseudo)
	for id := range originalPromptIDs {
		prompt := message.Message{ID: id}
		english := prompt.String()
		if english == string(id) || calculator.FormatMessage(prompt) != english || stage.FormatMessage(prompt) == english {
			t.Errorf("%s is %q on a calculator and %q on the Stage, expected only the first to be %q",
				id, calculator.FormatMessage(prompt), stage.FormatMessage(prompt), english)
		}
	}
	caption := message.Join(" ", message.New("format.number_invalid"), message.New("draw_session.sample_size_prompt"))
	if actual, expected := calculator.FormatMessage(caption), "ťĥáť íš ñóť á ñúḿƀéŕ SIZE?"; actual != expected {
		t.Errorf("a joined caption = %q, expected %q", actual, expected)
	}
}
