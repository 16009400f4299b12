package solution

func countAbove(numbers []int, threshold int) int {
	count := 0
	for _, number := range numbers {
		if number > threshold {
			count++
		}
	}
	return count
}
