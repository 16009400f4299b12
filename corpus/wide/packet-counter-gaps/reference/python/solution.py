def lost_packets(numbers):
    skipped = late = 0
    newest = None
    for number in numbers:
        step = 1 if newest is None else (number - newest) % 65536
        if 1 <= step <= 32767:
            skipped += step - 1
            newest = number
        else:
            late += 1
    return skipped, late
