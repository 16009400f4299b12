def taper_plan(start, percent, tablet, days):
    if min(start, tablet, days) < 1 or not 0 <= percent <= 100:
        raise ValueError("out of range")
    if start % tablet != 0:
        raise ValueError("not whole tablets")
    count = start // tablet
    first = 1
    lines = []
    while count > 0:
        length = days * 2 if count == 1 else days
        last = first + length - 1
        span = f"day {first}" if length == 1 else f"days {first}-{last}"
        lines.append(f"{span}: {count * tablet} mg")
        first = last + 1
        count = min(count - 1, (count * (100 - percent) + 99) // 100)
    return lines
