def continues(before, stroke, pause):
    if stroke["at"] - before["at"] > pause:
        return False
    if stroke["offset"] != before["offset"] + 1:
        return False
    return before["letter"] != " " or stroke["letter"] == " "


def undo_steps(strokes, pause):
    steps = []
    before = None
    for stroke in strokes:
        if before is not None and len(steps[-1]) < 6 and continues(before, stroke, pause):
            steps[-1] += stroke["letter"]
        else:
            steps.append(stroke["letter"])
        before = stroke
    return steps[::-1]
