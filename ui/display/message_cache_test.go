package display

import (
	"testing"

	"spinoff/game/message"
)

type countingLocalizer struct{ callCount int }

func (l *countingLocalizer) FormatMessage(m message.Message) string {
	l.callCount++
	return "<" + m.String() + ">"
}

func TestMessageCacheFormatsOncePerLocalizer(t *testing.T) {
	var cache MessageCache
	number := message.Integer(1500)
	if actual := cache.FormatMessage(number); actual != "1,500" {
		t.Errorf("FormatMessage = %q without a localizer, expected 1,500", actual)
	}
	localizer := &countingLocalizer{}
	for i := range 3 {
		if hasChanged := cache.SetLocalizer(localizer); hasChanged != (i == 0) {
			t.Errorf("call %d of SetLocalizer returned %t", i, hasChanged)
		}
		if actual := cache.FormatMessage(number); actual != "<1,500>" || localizer.callCount != 1 {
			t.Errorf("FormatMessage = %q after %d calls, expected <1,500> after 1", actual, localizer.callCount)
		}
	}
}

func TestMessageCacheSizeIsBounded(t *testing.T) {
	var cache MessageCache
	for i := range 3 * maxCachedMessageCount {
		number := message.Integer(i)
		actual := cache.FormatMessage(number)
		if actual != number.String() || len(cache.texts) > maxCachedMessageCount {
			t.Fatalf("FormatMessage(%d) = %q with %d cached texts", i, actual, len(cache.texts))
		}
	}
}
