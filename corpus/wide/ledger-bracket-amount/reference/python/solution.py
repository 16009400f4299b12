def in_thousands(amount):
    if amount == 0:
        return "-"
    thousands = (abs(amount) + 500) // 1000
    text = f"{thousands:,}".replace(",", "'")
    if amount < 0 and thousands != 0:
        return "(" + text + ")"
    return text
