def split_bill(cents: int, people: int) -> tuple[int, int]:
    if people < 1:
        raise ValueError("people must be at least 1")
    return cents // people, cents % people
