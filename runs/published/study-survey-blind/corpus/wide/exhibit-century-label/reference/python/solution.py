def century_label(year):
    if year == 0:
        raise ValueError("no such year")
    century = (abs(year) + 99) // 100
    ending = {1: "st", 2: "nd", 3: "rd"}.get(century % 10, "th")
    if century % 100 in (11, 12, 13):
        ending = "th"
    era = "" if year > 0 else " BCE"
    return f"{century}{ending} century{era}"
