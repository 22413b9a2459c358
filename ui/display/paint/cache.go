package paint

import "sync"

// cache keeps values up to a budget in bytes. When half the budget has been filled, whatever
// went unused since the last time is dropped, so memory stays flat with no further work on a hit.
type cache[K comparable, V sizer] struct {
	maxByteCount int

	mu                sync.Mutex
	current, previous map[K]V
	currentByteCount  int
}

type sizer interface{ countBytes() int }

// getValue returns the key's value, building it without the lock if it is not cached.
func (c *cache[K, V]) getValue(key K, build func(K) V) V {
	c.mu.Lock()
	v, ok := c.current[key]
	if ok {
		c.mu.Unlock()
		return v
	}
	v, ok = c.previous[key]
	c.mu.Unlock()
	if !ok {
		v = build(key)
	}
	c.putValue(key, v)
	return v
}

func (c *cache[K, V]) putValue(key K, v V) {
	const entryBytes = 160
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == nil || c.currentByteCount > c.maxByteCount/2 {
		c.previous, c.current, c.currentByteCount = c.current, map[K]V{}, 0
	}
	c.current[key] = v
	c.currentByteCount += v.countBytes() + entryBytes
}
