package paint

// RecordShapedTexts returns every text that is measured or drawn during run. It empties the shaping cache.
func RecordShapedTexts(run func()) []string {
	shapingCache.current = nil
	shapingCache.previous = nil
	run()
	var texts []string
	for _, generation := range []map[textKey]shapedText{shapingCache.current, shapingCache.previous} {
		for key := range generation {
			texts = append(texts, key.text)
		}
	}
	return texts
}
