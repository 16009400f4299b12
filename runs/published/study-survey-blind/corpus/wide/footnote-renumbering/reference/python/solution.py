def renumber_notes(text):
    first, *pieces = text.split("[^")
    labels = []
    result = first
    for piece in pieces:
        label, closed, rest = piece.partition("]")
        if closed and label.isalnum():
            if label not in labels:
                labels.append(label)
            result += f"[{labels.index(label) + 1}]{rest}"
        else:
            result += "[^" + piece
    return result, labels
