package solution

func firstGiven(first *int, second *int) *int {
	if first == nil {
		return second
	}
	return first
}
