def age_bands(ages, width, top):
    counts = {}
    for age in ages:
        first = age - age % width
        band = f"{top}+" if age >= top else f"{first}-{first + width - 1}"
        counts[band] = counts.get(band, 0) + 1
    return counts
