def times_two(n):
    return 2 * n
