from framing import unstuff


def read_frames(stream):
    marks = [at for at, octet in enumerate(stream) if octet == 126]
    good = []
    bad = 0
    for index in range(1, len(marks)):
        body = stream[marks[index - 1] + 1 : marks[index]]
        if not body:
            continue
        plain = unstuff(body) or []
        check = 0
        for octet in plain:
            check ^= octet
        if len(plain) >= 2 and check == 0:
            good.append(plain[:-1])
        else:
            bad += 1
    return good, bad
