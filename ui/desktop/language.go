package desktop

import (
	"github.com/jeandeaual/go-locale"

	"spinoff/game/message"
)

// findCatalog returns the catalog of requestedTag, which may be empty, or else of the system's preferred languages.
func findCatalog(requestedTag string) *message.Catalog {
	systemLocales, _ := locale.GetLocales() // Without any, the language is English.
	catalog, _ := message.FindCatalog(append([]string{requestedTag}, systemLocales...)...)
	return catalog
}
