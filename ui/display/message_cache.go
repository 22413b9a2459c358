package display

import (
	"hash/maphash"

	"spinoff/game/message"
)

// maxCachedMessageCount is the size at which a MessageCache is cleared.
const maxCachedMessageCount = 256

// MessageCache is a message.Localizer that memoizes another, for a display that redraws its text in every frame.
// The zero value formats in English. It is not safe for concurrent use.
type MessageCache struct {
	// KeepsOriginalPrompts leaves the text of the calculators' programs in English.
	KeepsOriginalPrompts bool

	localizer message.Localizer
	hash      maphash.Hash
	texts     map[uint64]string
}

// SetLocalizer sets the underlying localizer, where nil is English. If that is a change, it clears the cache.
func (c *MessageCache) SetLocalizer(localizer message.Localizer) (hasChanged bool) {
	if localizer == c.localizer {
		return false
	}
	c.localizer = localizer
	clear(c.texts)
	return true
}

// FormatMessage implements message.Localizer. A cache hit does not allocate.
func (c *MessageCache) FormatMessage(m message.Message) string {
	if m.ID == "" {
		return m.Text
	}
	c.hash.Reset()
	m.WriteHash(&c.hash)
	key := c.hash.Sum64()
	text, isCached := c.texts[key]
	if isCached {
		return text
	}
	if c.texts == nil || len(c.texts) >= maxCachedMessageCount {
		c.texts = map[uint64]string{}
	}
	if c.KeepsOriginalPrompts {
		m = m.KeepEnglish(originalPromptIDs)
	}
	text = Viewport{Localizer: c.localizer}.FormatMessage(m)
	c.texts[key] = text
	return text
}
