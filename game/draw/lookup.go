package draw

import (
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// maxNearMatchCount limits LookupResult.NearMatches.
const maxNearMatchCount = 5

// LookupResult is what became of one ticket or name in a draw.
type LookupResult struct {
	// Name is spelt as in the pool or, if it is not there, as in the query.
	Name string `json:"name"`
	// EntryCount is the number of open entries with the name, or 1 for a ticket.
	EntryCount int      `json:"entries"`
	Won        []Winner `json:"won"`
	// LostPlaces are those for which it was drawn, and which passed to a reserve.
	LostPlaces []int `json:"absent"`
	// ReserveRank is its best position among the listed reserves of a prize, from 1, or 0.
	ReserveRank int `json:"reserve"`
	// HasWonElsewhere is true if it lost a place with ReasonWonElsewhere.
	HasWonElsewhere bool `json:"won_elsewhere,omitzero"`
	// MayBeSealed is true if the name was not found in a public receipt, which cannot tell whether it was in the draw.
	MayBeSealed bool `json:"sealed,omitzero"`
	// mayBeID is true if the query was not found in a list, and looks like an ID, which a receipt has only for namesakes.
	mayBeID bool
	// HasNamesakes is true if the name is that of several people, whose IDs can be looked up instead.
	HasNamesakes bool `json:"namesakes,omitzero"`
	// NearMatches are similar names and tickets, those that were drawn first.
	// If the name itself was found, they are only those that were drawn.
	NearMatches []LookupResult `json:"near,omitempty"`
}

// LookUpName returns what became of query, a ticket or a name, and of its near matches. It takes linear time.
func (v *VerifiedReceipt) LookUpName(query string) LookupResult {
	result := v.lookUpExactly(query)
	result.MayBeSealed = result.EntryCount == 0 && v.IsPublic()
	result.mayBeID = result.EntryCount == 0 && v.Pool.countEntries() > 0 && strings.ContainsAny(query, "@0123456789")
	matcher := list.NewNameMatcher(query)
	isListed := func(name string) bool {
		hasName := func(other LookupResult) bool { return list.FoldName(other.Name) == list.FoldName(name) }
		return result.EntryCount > 0 && hasName(result) || slices.ContainsFunc(result.NearMatches, hasName)
	}
	addMatch := func(name string) {
		if len(result.NearMatches) < maxNearMatchCount && !isListed(name) {
			result.NearMatches = append(result.NearMatches, v.lookUpExactly(name))
		}
	}
	var numberIndexes []int64
	if v.Pool.tickets != nil {
		numberIndexes = v.Pool.tickets.FindNumber(query)
	}
	for _, pick := range v.listCalledPicks() {
		ticketIndex, isTicket := v.Pool.GetTicketIndex(pick.Index)
		if isTicket && slices.Contains(numberIndexes, ticketIndex) || !isTicket && matcher.IsNearMatch(pick.Name) {
			addMatch(pick.Name)
		}
	}
	if result.EntryCount > 0 {
		return result
	}
	for _, ticketIndex := range numberIndexes {
		addMatch(v.Pool.tickets.GetName(ticketIndex))
	}
	for _, name := range v.Entries.names {
		if len(result.NearMatches) < maxNearMatchCount && matcher.IsNearMatch(name) {
			addMatch(name)
		}
	}
	return result
}

// findEntryIndexes returns the indexes of the open entries that have the name or the ID query.
func (v *VerifiedReceipt) findEntryIndexes(query string) (indexes []int64) {
	matcher := list.NewNameMatcher(query)
	identity := IdentityKey(list.HashIdentity(query))
	for index, name := range v.Entries.names {
		if name != "" && (matcher.IsExactMatch(name) || identity != 0 && getCell(v.Entries.identities, index) == identity) {
			indexes = append(indexes, int64(index))
		}
	}
	return indexes
}

func (v *VerifiedReceipt) lookUpExactly(query string) LookupResult {
	indexes := v.findEntryIndexes(query)
	if v.Pool.tickets != nil {
		for _, ticketIndex := range v.Pool.tickets.FindIndexes(query) {
			indexes = append(indexes, v.Pool.countEntries()+ticketIndex)
		}
	}
	if len(indexes) == 0 {
		return v.buildLookupResult(list.NormalizeWhitespace(query), nil)
	}
	result := v.buildLookupResult(v.Pool.GetName(indexes[0]), indexes)
	result.HasNamesakes = slices.ContainsFunc(indexes, v.Pool.HasIdentity) &&
		list.NewNameMatcher(query).IsExactMatch(result.Name)
	return result
}

// buildLookupResult returns what became of indexes, which must be in ascending order.
func (v *VerifiedReceipt) buildLookupResult(name string, indexes []int64) LookupResult {
	result := LookupResult{Name: name, EntryCount: len(indexes), Won: []Winner{}, LostPlaces: []int{}}
	isRequested := func(pick Pick) bool {
		_, isFound := slices.BinarySearch(indexes, pick.Index)
		return isFound
	}
	for _, winner := range v.Winners {
		if isRequested(winner.Pick) {
			result.Won = append(result.Won, winner)
		}
	}
	for _, absence := range v.Absences {
		if isRequested(absence.Pick) {
			result.LostPlaces = append(result.LostPlaces, absence.Place)
			result.HasWonElsewhere = result.HasWonElsewhere || absence.Reason == ReasonWonElsewhere
		}
	}
	ranks := map[int]int{}
	for _, reserve := range v.Reserves {
		ranks[reserve.PrizeNumber]++
		rank := ranks[reserve.PrizeNumber]
		if isRequested(reserve.Pick) && (result.ReserveRank == 0 || rank < result.ReserveRank) {
			result.ReserveRank = rank
		}
	}
	return result
}

// maxListedPlaceCount is the number of places that DescribeResult enumerates. It counts the rest.
const maxListedPlaceCount = 10

// DescribeResult returns s as a sentence, followed by one for each near match.
func (s LookupResult) DescribeResult() message.Message {
	sentences := []message.Message{s.describeExactMatch()}
	if s.mayBeID {
		sentences = append(sentences, message.New("receipt.lookup_id_unknown"))
	}
	if s.HasNamesakes {
		sentences = append(sentences, message.New("receipt.lookup_namesakes"))
	}
	if len(s.NearMatches) == maxNearMatchCount {
		sentences = append(sentences, message.New("receipt.lookup_near_limited").With("Count", maxNearMatchCount))
	} else if len(s.NearMatches) > 0 {
		sentences = append(sentences, message.New("receipt.lookup_near").With("Count", len(s.NearMatches)))
	}
	for _, match := range s.NearMatches {
		sentences = append(sentences, match.describeExactMatch())
	}
	return message.Join(" ", sentences...)
}

func (s LookupResult) describeExactMatch() message.Message {
	name := message.Verbatim(s.Name)
	if s.EntryCount > 1 {
		name = message.New("receipt.lookup_name_with_entries").With("Name", name).With("Count", s.EntryCount)
	}
	won := formatPlaces(s.Won, func(winner Winner) message.Message { return formatPlace(winner.Place, winner.Prize) })
	lost := formatPlaces(s.LostPlaces, func(place int) message.Message { return formatPlace(place, "") })
	hasWon := len(s.Won) > 0
	wasAbsent := len(s.LostPlaces) > 0
	isReserve := s.ReserveRank > 0
	switch {
	case s.EntryCount == 0 && (len(s.NearMatches) > 0 || s.mayBeID):
		return message.New("receipt.lookup_no_exact_match").With("Name", name)
	case s.MayBeSealed:
		return message.New("receipt.lookup_sealed").With("Name", name)
	case s.HasWonElsewhere && !hasWon:
		return message.New("receipt.lookup_won_elsewhere").With("Name", name).With("Lost", lost)
	case s.HasWonElsewhere:
		return message.New("receipt.lookup_won_and_won_elsewhere").With("Name", name).With("Won", won).With("Lost", lost)
	case s.EntryCount == 0:
		return message.New("receipt.lookup_not_found").With("Name", name)
	case hasWon && wasAbsent && isReserve:
		return message.New("receipt.lookup_won_absent_reserve").
			With("Name", name).With("Won", won).With("Lost", lost).With("Reserve", s.ReserveRank)
	case hasWon && wasAbsent:
		return message.New("receipt.lookup_won_absent").With("Name", name).With("Won", won).With("Lost", lost)
	case hasWon && isReserve:
		return message.New("receipt.lookup_won_reserve").With("Name", name).With("Won", won).With("Reserve", s.ReserveRank)
	case hasWon:
		return message.New("receipt.lookup_won").With("Name", name).With("Won", won)
	case wasAbsent && isReserve:
		return message.New("receipt.lookup_absent_reserve").
			With("Name", name).With("Lost", lost).With("Reserve", s.ReserveRank)
	case wasAbsent:
		return message.New("receipt.lookup_absent").With("Name", name).With("Lost", lost)
	case isReserve:
		return message.New("receipt.lookup_reserve").With("Name", name).With("Reserve", s.ReserveRank)
	}
	return message.New("receipt.lookup_not_drawn").With("Name", name)
}

func formatPlaces[T Winner | int](places []T, formatItem func(T) message.Message) message.Message {
	items := make([]message.Message, min(len(places), maxListedPlaceCount))
	for i := range items {
		items[i] = formatItem(places[i])
	}
	return message.ShortList(items, maxListedPlaceCount, len(places))
}

// formatPlace returns "place 1 (Bike)", or "place 1" if prize is empty.
func formatPlace(place int, prize string) message.Message {
	if prize == "" {
		return message.New("receipt.lookup_place").With("Place", strconv.Itoa(place))
	}
	return message.New("receipt.lookup_place_with_prize").With("Place", strconv.Itoa(place)).With("Prize", prize)
}
