package solution

import "strings"

func countLetter(phrase string, letter string) int {
	return strings.Count(phrase, letter)
}
