package chart

import (
	"cmp"
	"slices"
)

// resolveLabelOverlaps returns the y coordinates nearest to targetYs that preserve their order, are at least pitch
// apart and lie between top and bottom.
func resolveLabelOverlaps(targetYs []float64, pitch, top, bottom float64) []float64 {
	order := make([]int, len(targetYs))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(targetYs[a], targetYs[b]) })

	// Overlapping labels are merged into a cluster, centered on the mean of their targets.
	type cluster struct{ size, sum float64 }
	getClusterTop := func(s cluster) float64 {
		span := (s.size - 1) * pitch
		return max(min(s.sum/s.size-span/2, bottom-span), top)
	}
	var clusters []cluster
	for _, i := range order {
		s := cluster{1, targetYs[i]}
		for len(clusters) > 0 {
			previous := clusters[len(clusters)-1]
			if getClusterTop(previous)+previous.size*pitch <= getClusterTop(s) {
				break
			}
			s, clusters = cluster{previous.size + s.size, previous.sum + s.sum}, clusters[:len(clusters)-1]
		}
		clusters = append(clusters, s)
	}
	resolvedYs := make([]float64, len(targetYs))
	for _, s := range clusters {
		for n := range int(s.size) {
			resolvedYs[order[0]], order = getClusterTop(s)+float64(n)*pitch, order[1:]
		}
	}
	return resolvedYs
}
