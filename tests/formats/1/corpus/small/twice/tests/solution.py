assert twice(2) == 4
