package ui

import (
	"cmp"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// systemLanguageTag is the setting that follows the system's language.
const systemLanguageTag = ""

// languageChoice resolves the language of the window: --language, then the stored setting, then the system's.
type languageChoice struct {
	systemCatalog *message.Catalog
	// requestedTag is the value of --language, until the user chooses a language.
	requestedTag string
	// catalog is the result for resolvedTag. It is kept, since displays compare localizers by identity.
	catalog     *message.Catalog
	resolvedTag string
}

// getCatalog returns the catalog to use if storedTag is the setting.
func (c *languageChoice) getCatalog(storedTag string) *message.Catalog {
	tag := cmp.Or(c.requestedTag, storedTag)
	if c.catalog == nil || tag != c.resolvedTag {
		catalog, ok := message.FindCatalog(tag)
		// The system's catalog has the system's region.
		if !ok || tag == c.systemCatalog.GetLanguage().String() {
			catalog = c.systemCatalog
		}
		c.catalog, c.resolvedTag = catalog, tag
	}
	return c.catalog
}

// newLanguageAction returns the item of the Options menu. onChanged is called after the language has been applied.
func newLanguageAction(host *screen.Host, p *preferences, onChanged func()) action.Action {
	return action.Action{
		ID: "language", Label: message.New("language.menu_item"), MenuID: action.MenuOptions, MenuGroup: 1,
		RunAction: action.AdaptFunc(func() { showLanguageDialog(host.Dialogs, p, onChanged) }),
	}
}

func showLanguageDialog(stack *dialogs.Stack, p *preferences, onChanged func()) {
	const width = 400
	systemLabel := message.New("language.system").With("Name", p.language.systemCatalog.GetLanguageName())
	options := []widgets.Option[string]{{Value: systemLanguageTag, Label: systemLabel}}
	selectedTag := systemLanguageTag
	current := p.language.getCatalog(p.GetValue().LanguageTag)
	for _, tag := range message.ListLanguages() {
		catalog, _ := message.FindCatalog(tag.String())
		options = append(options,
			widgets.Option[string]{Value: tag.String(), Label: message.Verbatim(catalog.GetLanguageName())})
		if p.language.resolvedTag != systemLanguageTag && tag == current.GetLanguage() {
			selectedTag = tag.String()
		}
	}
	selector := widgets.NewSelect(options, selectedTag, nil)
	note := widgets.NewWrappedText(message.New("language.note"), widgets.StyleSmall, width)
	stack.ShowDialog(&dialogs.Dialog{
		Title: message.New("language.title"), Width: width, Content: widgets.NewColumn(selector.Container, note),
		ConfirmLabel: message.New("language.confirm"),
		OnConfirm: func() error {
			p.language.requestedTag = ""
			err := p.ChangeValue(func(s *windowSettings) { s.LanguageTag = selector.GetValue() })
			p.applyPreferences()
			onChanged()
			return err
		},
	})
}
