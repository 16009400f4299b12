def gutter(total, top, height, cursor):
    width = max(2, len(str(total)))
    labels = []
    for line in range(top, top + height):
        if line > total:
            labels.append("~")
        elif line == cursor:
            labels.append(str(line).ljust(width))
        else:
            labels.append(str(abs(line - cursor)).rjust(width))
    return labels
