def split_bill(cents, people):
    if people < 1:
        fail("people must be at least 1")
    return cents // people, cents % people
