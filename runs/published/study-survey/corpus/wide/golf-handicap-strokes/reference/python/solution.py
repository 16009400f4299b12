def strokes_by_hole(handicap, ranks):
    each = handicap // len(ranks)
    remainder = handicap % len(ranks)
    return [each + 1 if rank <= remainder else each for rank in ranks]
