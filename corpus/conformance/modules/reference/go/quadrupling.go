package solution

func timesFour(n int) int {
	return timesTwo(timesTwo(n))
}
