from stamps import stamp_ms


def line_at(sheet, position_ms):
    latest = 0
    words = None
    for line in sheet.split("\n"):
        if not line.startswith("[") or line[9:10] != "]":
            continue
        time = stamp_ms(line[1:9])
        if time is not None and latest <= time <= position_ms:
            latest = time
            words = line[10:].strip(" ")
    return words
