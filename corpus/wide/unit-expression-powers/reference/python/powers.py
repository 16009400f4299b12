def scan(text, pos, accept):
    stop = pos
    while stop < len(text) and accept(text[stop]):
        stop += 1
    return text[pos:stop], stop


def read_product(text, pos):
    powers = {}
    while pos < len(text) and text[pos] != ")":
        exponent = -1 if text[pos] == "/" else 1
        if text[pos] in "*/":
            pos += 1
        if text[pos] == "(":
            factor, pos = read_product(text, pos + 1)
            pos += 1
        else:
            symbol, pos = scan(text, pos, str.isalnum)
            factor = {} if symbol == "1" else {symbol: 1}
        if text.startswith("^", pos):
            digits, pos = scan(text, pos + 1, lambda c: c in "-0123456789")
            exponent *= int(digits)
        for symbol, power in factor.items():
            powers[symbol] = powers.get(symbol, 0) + power * exponent
    return powers, pos


def unit_powers(text):
    powers, _ = read_product(text, 0)
    return {symbol: power for symbol, power in powers.items() if power != 0}
