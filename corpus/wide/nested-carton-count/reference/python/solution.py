def read_entries(note, pos, factor, totals):
    while pos < len(note) and note[pos] != "]":
        if note[pos] == "+":
            pos += 1
        start = pos
        while note[pos].isdigit():
            pos += 1
        count = factor * int(note[start:pos] or "1")
        if note[pos] == "[":
            pos = read_entries(note, pos + 1, count, totals) + 1
        else:
            start = pos
            while pos < len(note) and note[pos].isalpha():
                pos += 1
            name = note[start:pos]
            totals[name] = totals.get(name, 0) + count
    return pos


def unpack_note(note):
    totals = {}
    read_entries(note, 0, 1, totals)
    return totals
