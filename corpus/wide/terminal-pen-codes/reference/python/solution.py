def apply_codes(pen, codes):
    if any(c not in "0123456789;" for c in codes):
        raise ValueError("bad character")
    numbers = [int(piece or "0") for piece in codes.split(";")]
    bold, underline, colour = pen["bold"], pen["underline"], pen["colour"]
    while numbers:
        code = numbers.pop(0)
        if code == 0:
            bold, underline, colour = False, False, None
        elif code in (1, 22):
            bold = code == 1
        elif code in (4, 24):
            underline = code == 4
        elif 30 <= code <= 37:
            colour = code - 30
        elif code == 39:
            colour = None
        elif code == 38:
            if len(numbers) < 2 or numbers.pop(0) != 5 or numbers[0] > 255:
                raise ValueError("bad extended colour")
            colour = numbers.pop(0)
    return {"bold": bold, "underline": underline, "colour": colour}
