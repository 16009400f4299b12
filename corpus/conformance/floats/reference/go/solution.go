package solution

func ratioOf(top float64, bottom float64) float64 {
	return top / bottom
}
