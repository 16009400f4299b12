def course_mark(pieces):
    graded = [piece for piece in pieces if piece["mark"] is not None]
    weight = sum(piece["weight"] for piece in graded)
    if weight == 0:
        return None
    return sum(piece["mark"] * piece["weight"] for piece in graded) / weight
