package solution

type Tuple3[T1, T2, T3 any] struct {
	Item1 T1
	Item2 T2
	Item3 T3
}

type Crate struct {
	Grid  [][]float64
	Notes map[string]*string
	Marks []Tuple3[string, bool, int]
}

func sameCrate(item Crate) Crate {
	return item
}
