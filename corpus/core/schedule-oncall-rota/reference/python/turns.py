from typing import TypedDict


class Random(TypedDict):
    draws: list[float]


def turn_order(people: list[str], shifts: int, random: Random) -> list[str]:
    if not people or shifts < 0 or any(person in people[:i] for i, person in enumerate(people)):
        raise ValueError("bad people or shifts")
    draws = list(random["draws"])
    order: list[str] = []
    pool: list[str] = []
    for _ in range(shifts):
        pool = pool or list(people)
        choices = [person for person in pool if [person] != order[-1:]] or pool
        # A missing draw is an error, which rejects the call.
        chosen = choices[int(draws.pop(0) * len(choices)) if len(choices) > 1 else 0]
        pool.remove(chosen)
        order.append(chosen)
    return order
