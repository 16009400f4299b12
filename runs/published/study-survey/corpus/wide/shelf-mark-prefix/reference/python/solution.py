def shelf_mark(surname, year):
    letters = "".join(c for c in surname if c.isalpha())
    return letters[:3].upper().ljust(3, "X") + "-" + str(year)[-2:]
