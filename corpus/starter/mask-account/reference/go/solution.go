package solution

func maskAccount(account string) string {
	letters := []rune(account)
	for at := 0; at < len(letters)-4; at++ {
		letters[at] = '*'
	}
	return string(letters)
}
