package solution

type Shelf struct {
	Boxes map[string][]Crate
	Spare *Crate
}

func sameShelves(items []Shelf) []Shelf {
	return items
}
