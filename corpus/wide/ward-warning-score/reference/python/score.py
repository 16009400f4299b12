def points(value, normal, wide):
    if value is None or normal[0] <= value <= normal[1]:
        return 0
    return 1 if wide[0] <= value <= wide[1] else 3


def vital_points(vitals):
    return [
        points(vitals["pulse"], (51, 90), (41, 130)),
        points(vitals["breaths"], (12, 20), (9, 24)),
        points(vitals["tenths"], (361, 380), (351, 390)),
    ]
