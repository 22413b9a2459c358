package store

// ImportChoices are the choices that a saved list shows were made when it was imported.
type ImportChoices struct {
	AttributeNames []string
	// IsWeightStock is true if the source's weights were read as stock.
	IsWeightStock bool
}

// LoadImportChoices returns the choices of the list that was imported from sourceName, or none without such a list.
func (s *Store) LoadImportChoices(sourceName string) (ImportChoices, error) {
	candidates, err := s.loadImportCandidates(importSource{name: sourceName})
	if err != nil || len(candidates) == 0 || candidates[0].attributesHash == "" && candidates[0].IDsHash == "" {
		return ImportChoices{}, err
	}
	l, err := s.LoadList(candidates[0].ID)
	return ImportChoices{AttributeNames: l.ListAttributeNames(), IsWeightStock: l.HasStockAsWeight()}, err
}
