package solution

func lineCost(prices map[string]int, item string, quantity int) *int {
	price, known := prices[item]
	if !known {
		return nil
	}
	cost := price * quantity
	return &cost
}
