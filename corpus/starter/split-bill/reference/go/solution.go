package solution

func splitBill(cents int, people int) (int, int) {
	if people < 1 {
		panic("people must be at least 1")
	}
	return cents / people, cents % people
}
