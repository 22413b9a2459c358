package draw

import (
	"testing"

	"spinoff/game/message"
)

func TestTeamsDifferByAtMostOne(t *testing.T) {
	for personCount := 1; personCount <= 30; personCount++ {
		for n := 1; n <= personCount; n++ {
			byCount := must(NewTeamsByCount(personCount, n, message.English))
			bySize := must(NewTeamsBySize(personCount, n, message.English))
			if len(byCount) != n || bySize[0].Quantity > n || (len(bySize)-1)*n >= personCount {
				t.Fatalf("%d people and %d give %v by number and %v by size", personCount, n, byCount, bySize)
			}
			for _, teams := range [][]Prize{byCount, bySize} {
				if (Rules{Prizes: teams}).CountPlaces() != personCount || teams[0].Quantity-teams[len(teams)-1].Quantity > 1 {
					t.Fatalf("%d people make %v", personCount, teams)
				}
			}
		}
	}
	_, err := NewTeamsByCount(3, 4, message.English)
	assertErrorContains(t, err, "3 people cannot make 4 teams")
	_, err = NewTeamsByCount(3, 0, message.English)
	assertErrorContains(t, err, "at least 1 team")
	_, err = NewTeamsBySize(3, 0, message.English)
	assertErrorContains(t, err, "at least 1 member")
}
