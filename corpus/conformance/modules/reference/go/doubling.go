package solution

func timesTwo(n int) int {
	return 2 * n
}
