from bounds import parse_bounds


def grade_counts(text, marks):
    bounds = parse_bounds(text)
    counts = {grade: 0 for grade, _ in bounds}
    for mark in marks:
        reached = [grade for grade, lowest in bounds if mark >= lowest]
        grade = reached[0] if reached else "U"
        counts[grade] = counts.get(grade, 0) + 1
    return counts
