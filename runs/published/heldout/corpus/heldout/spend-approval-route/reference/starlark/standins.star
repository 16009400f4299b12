load("orgchart.star", "look_up")

def acting_for(staff, name, day, barred):
    candidate = name

    # A trail longer than the staff list has come back to someone already tried.
    for _ in range(len(staff) + 1):
        person = look_up(staff, candidate)
        away = any([first <= day and day <= last for first, last in person["away"]])
        if not away and candidate not in barred:
            return candidate
        candidate = person["deputy"]
        if candidate == None:
            break
    return None
