package solution

import "slices"

func missingItems(needed []string, packed []string) []string {
	var missing []string
	for _, item := range needed {
		if !slices.Contains(packed, item) {
			missing = append(missing, item)
		}
	}
	return missing
}
