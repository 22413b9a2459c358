package list

import "testing"

func TestListDistinctValuesSortsAndIgnoresCase(t *testing.T) {
	l := addColumn(NewList("a", "b", "c", "d", "e", "f"), "Group", "Sales", "Été", "sales", "", "Ete", "Sales")
	assertEqual(t, "ListDistinctValues", l.ListDistinctValues(0), []string{"", "Ete", "Été", "Sales"})
}
