AISLES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
SHELVES = "1234567890"

def is_bin_code(code):
    if len(code) != 5 or code[0] not in AISLES or code[3] != "-" or code[1:3] == "00":
        return False
    return all([code[index] in "0123456789" for index in (1, 2, 4)])

def walk_order(bins):
    aisles = {}
    for code in bins:
        if not is_bin_code(code):
            fail("malformed bin code")
        aisles.setdefault(code[0], {})[code] = True
    route = []
    for visit, aisle in enumerate(sorted(aisles.keys())):
        direction = 1 if visit % 2 == 0 else -1
        codes = aisles[aisle].keys()
        route += sorted(codes, key = lambda code: (direction * int(code[1:3], 10), SHELVES.index(code[4])))
    return route
