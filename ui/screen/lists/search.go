package lists

import (
	"sync"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
)

// maxSyncSearchCount is the number of entries up to which a search runs on the UI goroutine.
const maxSyncSearchCount = 20_000

// entrySearch finds the entries that match a query. A long list is searched in the background, so that
// typing continues; a query that was typed meanwhile is searched next.
type entrySearch struct {
	getList  func() list.List
	onResult func()

	query string
	// matches are the indexes of the entries that match matchedQuery.
	matches      []int32
	matchedQuery string
	// listVersion counts the changes that invalidate matches.
	listVersion int
	isRunning   bool
	// background must be waited for before an entry is modified in place.
	background sync.WaitGroup
}

// invalidateMatches searches again after entries were added, removed or reordered.
func (s *entrySearch) invalidateMatches() {
	s.matches = nil
	s.listVersion++
	s.setQuery(s.query)
}

func (s *entrySearch) setQuery(query string) {
	s.query = query
	l := s.getList()
	if len(l.Entries) <= maxSyncSearchCount || query == "" {
		s.setMatches(query, l.SearchEntries(query))
		return
	}
	s.onResult()
	if s.isRunning {
		return
	}
	s.isRunning = true
	listVersion := s.listVersion
	s.background.Go(func() {
		matches := l.SearchEntries(query)
		fyne.Do(func() {
			s.isRunning = false
			if query == s.query && listVersion == s.listVersion {
				s.setMatches(query, matches)
			} else {
				s.setQuery(s.query)
			}
		})
	})
}

func (s *entrySearch) setMatches(query string, matches []int32) {
	s.matches = matches
	s.matchedQuery = query
	s.onResult()
}

// getOnlyMatch returns the index of the entry that the current query matches, if there is exactly one.
func (s *entrySearch) getOnlyMatch() (entryIndex int, ok bool) {
	if len(s.matches) != 1 || s.query == "" || s.matchedQuery != s.query {
		return 0, false
	}
	return int(s.matches[0]), true
}
