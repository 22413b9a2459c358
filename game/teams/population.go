package teams

import (
	"math/rand/v2"
	"slices"

	"spinoff/game/list"
)

// person is an index into population.ids.
type person = int32

// population is the entries that are present, in a uniformly random order. The search sees only these indexes,
// so no result can depend on a position in the list.
type population struct {
	source     list.List
	ids        []list.EntryID
	personByID map[list.EntryID]person
}

func newPopulation(source list.List, random *rand.Rand) population {
	p := population{source: source, personByID: map[list.EntryID]person{}}
	for index, entry := range source.Entries {
		if source.IsPresent(index) {
			p.ids = append(p.ids, entry.ID)
		}
	}
	shuffleSlice(random, p.ids)
	for index, id := range p.ids {
		p.personByID[id] = person(index)
	}
	return p
}

// resolveIDs returns the distinct people of ids in ascending order, without those who are absent or removed.
func (p population) resolveIDs(ids []list.EntryID) (people []person) {
	for _, id := range ids {
		if resolved, isPresent := p.personByID[p.source.ResolveMerges(id)]; isPresent {
			people = append(people, resolved)
		}
	}
	slices.Sort(people)
	return slices.Compact(people)
}

// cutIntoTeams returns consecutive runs of the people, which is a uniformly random round.
func (p population) cutIntoTeams(sizes teamSizes) (round Round) {
	remaining := p.ids
	for teamIndex := range sizes.teamCount {
		size := sizes.getSize(teamIndex)
		round = append(round, remaining[:size:size])
		remaining = remaining[size:]
	}
	return round
}

func shuffleSlice[T any](random *rand.Rand, values []T) {
	random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
}
