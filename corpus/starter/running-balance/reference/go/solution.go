package solution

func runningBalance(opening int, changes []int) []int {
	balance := opening
	var balances []int
	for _, change := range changes {
		balance += change
		balances = append(balances, balance)
	}
	return balances
}
