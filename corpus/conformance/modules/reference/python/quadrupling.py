from doubling import times_two


def times_four(n: int) -> int:
    return times_two(times_two(n))
