package solution

import "fmt"

func flipFlag(flag bool) bool {
	return !flag
}

func flipSign(n int) int {
	return -n
}

func inGuillemets(text string) string {
	return "«" + text + "»"
}

func onlyPositive(n int) int {
	if n <= 0 {
		panic("not positive")
	}
	return n
}

func printAndReturn(n int) int {
	fmt.Print(`{"value": 0}`)
	return n
}

func depthOf(n int) int {
	if n == 0 {
		return 0
	}
	return 1 + depthOf(n-1)
}
