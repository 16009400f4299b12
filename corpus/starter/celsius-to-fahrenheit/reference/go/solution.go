package solution

func celsiusToFahrenheit(celsius float64) float64 {
	return celsius*9/5 + 32
}
