package solution

import "fmt"

func formatMinutes(minutes int) string {
	if minutes < 0 {
		panic("minutes must not be negative")
	}
	return fmt.Sprintf("%d:%02d", minutes/60, minutes%60)
}
