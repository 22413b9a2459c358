package cli

import "spinoff/game/message"

// applyLanguageFlag sets the language of console to tag, the value of --language. An empty tag changes nothing.
func applyLanguageFlag(console *Console, tag string) error {
	if tag == "" {
		return nil
	}
	catalog, ok := message.FindCatalog(tag)
	if !ok {
		tags := message.Names(listLanguageTags())
		return usageError{message.New("language.unsupported").With("Tag", tag).With("Tags", message.List(tags)).ToError()}
	}
	console.Localizer = catalog
	console.languageTag = tag
	return nil
}

func listLanguageTags() (tags []string) {
	for _, tag := range message.ListLanguages() {
		tags = append(tags, tag.String())
	}
	return tags
}
