package solution

func countWords(words []string) int {
	return len(words)
}

func sameWords(words []string) []string {
	return words
}

func sameNumbers(numbers []int) []int {
	return numbers
}
