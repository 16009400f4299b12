def billed_units(display, digits):
    text = display.replace(" ", "").replace(",", ".")
    whole = text.split(".")[0]
    whole = whole.replace("O", "0").replace("o", "0")
    if len(whole) != digits or not whole.isdigit():
        raise ValueError("bad reading")
    return int(whole)
