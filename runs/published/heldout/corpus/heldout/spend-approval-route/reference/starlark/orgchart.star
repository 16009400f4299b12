def look_up(staff, name):
    if name not in staff:
        fail("unknown person")
    return staff[name]

def managers_above(staff, name):
    line = []
    person = look_up(staff, name)
    for _ in range(len(staff)):
        manager = person["manager"]
        if manager == None:
            return line
        line.append(manager)
        person = look_up(staff, manager)
    fail("circular line of managers")
