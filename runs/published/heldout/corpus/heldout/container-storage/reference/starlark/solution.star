def next_working_day(after, closures):
    # Each closure can put the answer off by three days at most.
    for day in range(after + 1, after + 4 + 3 * len(closures)):
        if day % 7 < 5 and day not in closures:
            return day
    fail("no working day")

def rate_of_step(step, tariff):
    reach = 0
    for length, rate in tariff:
        reach += length
        if step <= reach:
            return rate
    return tariff[-1][1]

def storage_bill(stay, tariff):
    pickup, closures = stay["pickup_day"], stay["closures"]
    if pickup < stay["arrival_day"] or not tariff or any([last < first for first, last in stay["holds"]]):
        fail("bad stay or tariff")
    held = [day for first, last in stay["holds"] for day in range(first, last + 1)]

    last_free = stay["arrival_day"]
    for _ in range(stay["free_days"]):
        last_free = next_working_day(last_free, closures + held)

    first_overdue = pickup if pickup == next_working_day(last_free, closures) else last_free + 1
    lines = []
    steps = 0
    total = 0
    for day in range(first_overdue, pickup + 1):
        if day in held:
            rate = tariff[0][1]
        else:
            steps += 1
            rate = rate_of_step(steps, tariff)
        if day in closures:
            continue
        if lines and lines[-1][1] == rate:
            lines[-1] = (lines[-1][0] + 1, rate)
        else:
            lines.append((1, rate))
        total += rate
    return {"last_free_day": last_free, "lines": lines, "total_cents": total}
