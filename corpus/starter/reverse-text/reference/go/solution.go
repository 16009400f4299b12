package solution

import "slices"

func reverseText(phrase string) string {
	letters := []rune(phrase)
	slices.Reverse(letters)
	return string(letters)
}
