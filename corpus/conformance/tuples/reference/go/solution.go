package solution

type Tuple2[T1, T2 any] struct {
	Item1 T1
	Item2 T2
}

func swapPair(pair Tuple2[int, string]) (string, int) {
	return pair.Item2, pair.Item1
}
