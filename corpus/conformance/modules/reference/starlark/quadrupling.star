load("doubling.star", "times_two")

def times_four(n):
    return times_two(times_two(n))
