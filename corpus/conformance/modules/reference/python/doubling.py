def times_two(n: int) -> int:
    return 2 * n
