package solution

func answer() int {
	return 42
}
