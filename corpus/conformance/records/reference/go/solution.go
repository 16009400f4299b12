package solution

type Part struct {
	Label   string
	InStock int
	Fragile bool
}

func restockPart(part Part) Part {
	part.InStock++
	return part
}
