package draw

import "testing"

func TestOnlyTheAbsentWinnersPlacePassesOn(t *testing.T) {
	for _, pool := range []*Pool{newRangePool("1-5000"), must(NewWeightedPool(newStaffList(400), nil))} {
		d := runDraw(t, pool, newRules("", "8*"), newSeededRandom(8))
		expectedNames := listWinnerNames(d)
		reserves := d.listReserves()
		for _, reserve := range reserves[:2] {
			expected := Winner{Place: 3, Pick: reserve.Pick, ReplacedName: expectedNames[2]}
			assertEqual(t, "winner", markAbsent(d, 3).GetWinner(3), expected)
			expectedNames[2] = reserve.Name
			assertEqual(t, "winners", listWinnerNames(d), expectedNames)
		}
		assertEqual(t, "absence count", len(d.ListAbsences()), 2)
		assertEqual(t, "reserves", d.listReserves()[:3], reserves[2:])
	}
}

func TestOrderOfAbsencesDoesNotDecideWhoGetsWhichPrize(t *testing.T) {
	for _, pool := range []*Pool{newRangePool("1-5000"), must(NewWeightedPool(newStaffList(5000), nil))} {
		drawWith := func(absentPlaces ...int) []string {
			d := runDraw(t, pool, newWitnessedRules("Mug", "Pen", "Car"), newSeededRandom(8))
			return listWinnerNames(markAbsent(d, absentPlaces...))
		}
		assertEqual(t, "winners in reverse order", drawWith(3, 1), drawWith(1, 3))
		assertEqual(t, "reserve for the car after other absences", drawWith(1, 2, 1, 3)[2], drawWith(3)[2])
	}
}

func TestPlaceStaysEmptyWithoutReserves(t *testing.T) {
	d := markAbsent(runDraw(t, parsePool("Ann|Bo|Cy"), newRules("", "2*"), newSeededRandom(9)), 1)
	lastName := d.GetWinner(1).Name
	assertEqual(t, "line", markAbsent(d, 1).GetWinner(1).FormatLine().String(), "1. Nobody, instead of "+lastName)
	assertErrorContains(t, d.MarkAbsent(1, ReasonAbsent), "no reserves are left")
	assertErrorContains(t, d.MarkAbsent(3, ReasonAbsent), "not been revealed")
}

func TestPlaceNeverPassesToAnAbsentPerson(t *testing.T) {
	d := runDraw(t, parsePool("Ann=1000000000|ANN=1000000000|Bo"), newRules(OncePerTicket, "2*"), newSeededRandom(10))
	assertEqual(t, "winner", markAbsent(d, 1).GetWinner(1).Name, "Bo")
	assertEqual(t, "reserves", d.listReserves(), []Reserve{})
}

func TestChangingACloneLeavesTheWinnersAndMakesTheOriginalStale(t *testing.T) {
	d := runDraw(t, newRangePool("1-50"), newRules("", "3*"), newSeededRandom(1))
	expected := listWinnerNames(markAbsent(d, 1))
	clone := d.CloneDraw()
	assertEqual(t, "IsStale() before a change", d.IsStale(), false)
	addPrize(t, markAbsent(clone, 1, 2), "Cake", false)
	assertEqual(t, "winners", listWinnerNames(d), expected)
	assertEqual(t, "IsStale()", []bool{d.IsStale(), clone.IsStale()}, []bool{true, false})
}
