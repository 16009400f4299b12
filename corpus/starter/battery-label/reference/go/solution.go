package solution

func batteryLabel(percent int) string {
	switch {
	case percent < 0 || percent > 100:
		panic("percent must be from 0 to 100")
	case percent < 20:
		return "low"
	case percent < 80:
		return "medium"
	}
	return "high"
}
