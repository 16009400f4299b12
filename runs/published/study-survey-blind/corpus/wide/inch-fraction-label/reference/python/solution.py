def inch_label(sixteenths):
    whole, top = divmod(abs(sixteenths), 16)
    sign = "-" if sixteenths < 0 else ""
    if top == 0:
        return f"{sign}{whole}"
    bottom = 16
    while top % 2 == 0:
        top //= 2
        bottom //= 2
    inches = f"{whole} " if whole else ""
    return f"{sign}{inches}{top}/{bottom}"
