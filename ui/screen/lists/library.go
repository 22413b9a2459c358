// Package lists holds the dialogs for saved lists, which every screen shares.
package lists

import (
	"context"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/display/paint"
	"spinoff/ui/widgets"
)

// MaxTitleLength is the limit, in runes, on the name of a list or a tournament.
const MaxTitleLength = 80

// Library imports, loads and edits the saved lists.
type Library struct {
	Env     *game.Env
	Dialogs *dialogs.Stack
	Files   *dialogs.FilePicker
	// ShowNotice shows text until it is clicked, which calls showDetails, or play continues.
	ShowNotice func(text message.Message, showDetails func())
	// LastUsedID is the list that was imported or loaded last, which screens offer first.
	LastUsedID store.ListID
}

// NormalizeTitle returns typed as the name of a list or a tournament.
func NormalizeTitle(typed string) string {
	return widgets.TruncateText(list.NormalizeWhitespace(typed), MaxTitleLength)
}

func (lib *Library) recordUse(onReady func(store.List)) func(store.List) {
	return func(l store.List) {
		lib.LastUsedID = l.ID
		onReady(l)
	}
}

// LoadList reads a saved list.
func (lib *Library) LoadList(id store.ListID, onReady func(store.List)) {
	lib.Dialogs.Jobs.LoadValue(message.New("lists.opening"), func(context.Context) (store.List, error) {
		l, err := lib.Env.Store.LoadList(id)
		preloadFallbackFonts(l.List)
		return l, err
	}, lib.recordUse(onReady))
}

// preloadFallbackFonts finds the fonts for a sample of the names now, instead of during a spin.
func preloadFallbackFonts(l list.List) {
	const sampleSize = 300
	var names []string
	for i := 0; i < len(l.Entries); i += len(l.Entries)/sampleSize + 1 {
		names = append(names, l.Entries[i].Name)
	}
	go paint.PreloadFonts(names...)
}

func describeEntryCount(count int) message.Message {
	return message.New("lists.entry_count").With("Count", count)
}
