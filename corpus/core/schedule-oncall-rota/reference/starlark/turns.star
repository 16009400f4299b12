def turn_order(people, shifts, random):
    if not people or shifts < 0 or any([person in people[:i] for i, person in enumerate(people)]):
        fail("bad people or shifts")
    draws = list(random["draws"])
    order = []
    pool = []
    for _ in range(shifts):
        pool = pool or list(people)
        choices = [person for person in pool if [person] != order[-1:]] or pool
        chosen = choices[int(draws.pop(0) * len(choices)) if len(choices) > 1 else 0]
        pool.remove(chosen)
        order.append(chosen)
    return order
