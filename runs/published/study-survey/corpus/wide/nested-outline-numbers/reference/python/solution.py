def outline_numbers(levels):
    counts = []
    numbers = []
    for level in levels:
        if level < 1 or level > len(counts) + 1:
            raise ValueError("bad level")
        counts = [*counts, 0][:level]
        counts[-1] += 1
        parts = [chr(96 + count) if at == 1 else str(count) for at, count in enumerate(counts)]
        numbers.append(".".join(parts))
    return numbers
