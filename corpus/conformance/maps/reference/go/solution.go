package solution

func withEntry(counts map[string]int, key string, n int) map[string]int {
	counts[key] = n
	return counts
}
