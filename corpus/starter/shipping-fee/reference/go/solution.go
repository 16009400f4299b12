package solution

func shippingFee(orderTotal int, express bool) int {
	fee := 5
	if orderTotal >= 50 {
		fee = 0
	}
	if express {
		fee += 10
	}
	return fee
}
