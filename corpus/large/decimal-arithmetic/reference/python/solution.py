from typing import NamedTuple

MODES = ("down", "up", "ceiling", "floor", "half_up", "half_down", "half_even", "05up")


class Number(NamedTuple):
    negative: bool
    coefficient: int
    exponent: int


class Context(NamedTuple):
    precision: int
    rounding: str


def split_sign(text: str) -> tuple[bool, str]:
    if text.startswith(("+", "-")):
        return text.startswith("-"), text[1:]
    return False, text


def whole_number(digits: str) -> int:
    if not digits.isdigit():
        raise ValueError(f"expected digits, not {digits!r}")
    return int(digits)


def parse(text: str) -> Number:
    negative, unsigned = split_sign(text)
    mantissa, marker, written = unsigned.lower().partition("e")
    exponent = 0
    if marker:
        below_zero, digits = split_sign(written)
        exponent = whole_number(digits)
        if below_zero:
            exponent = -exponent
    whole, _, fraction = mantissa.partition(".")
    return Number(negative, whole_number(whole + fraction), exponent - len(fraction))


def rounded(negative: bool, numerator: int, denominator: int, mode: str) -> int:
    """The magnitude numerator / denominator as a whole number."""
    kept, dropped = divmod(numerator, denominator)
    if dropped == 0:
        return kept
    twice = 2 * dropped
    goes_up = {
        "down": False,
        "up": True,
        "ceiling": not negative,
        "floor": negative,
        "half_up": twice >= denominator,
        "half_down": twice > denominator,
        "half_even": twice > denominator or (twice == denominator and kept % 2 == 1),
        "05up": kept % 5 == 0,
    }
    if goes_up[mode]:
        return kept + 1
    return kept


def fit(number: Number, denominator: int, context: Context) -> Number:
    """The number, divided by the denominator and rounded to the precision."""
    too_long = 10**context.precision
    exponent = number.exponent
    while number.coefficient // denominator >= too_long:
        denominator *= 10
        exponent += 1
    coefficient = rounded(number.negative, number.coefficient, denominator, context.rounding)
    if coefficient == too_long:
        coefficient //= 10
        exponent += 1
    return Number(number.negative, coefficient, exponent)


def signed_units(number: Number, exponent: int) -> int:
    units = number.coefficient * 10 ** (number.exponent - exponent)
    if number.negative:
        return -units
    return units


def add(a: Number, b: Number, context: Context) -> Number:
    exponent = min(a.exponent, b.exponent)
    total = signed_units(a, exponent) + signed_units(b, exponent)
    if total:
        negative = total < 0
    elif a.negative == b.negative:
        negative = a.negative
    else:
        negative = context.rounding == "floor"
    return fit(Number(negative, abs(total), exponent), 1, context)


def subtract(a: Number, b: Number, context: Context) -> Number:
    return add(a, Number(not b.negative, b.coefficient, b.exponent), context)


def multiply(a: Number, b: Number, context: Context) -> Number:
    product = Number(a.negative != b.negative, a.coefficient * b.coefficient, a.exponent + b.exponent)
    return fit(product, 1, context)


def divide(a: Number, b: Number, context: Context) -> Number:
    if b.coefficient == 0:
        raise ValueError("division by zero")
    numerator = a.coefficient
    exponent = a.exponent - b.exponent
    long_enough = 10 ** (context.precision - 1)
    while numerator % b.coefficient and numerator // b.coefficient < long_enough:
        numerator *= 10
        exponent -= 1
    return fit(Number(a.negative != b.negative, numerator, exponent), b.coefficient, context)


def quantize(a: Number, b: Number, context: Context) -> Number:
    finer = min(a.exponent, b.exponent)
    numerator = a.coefficient * 10 ** (a.exponent - finer)
    coefficient = rounded(a.negative, numerator, 10 ** (b.exponent - finer), context.rounding)
    if len(str(coefficient)) > context.precision:
        raise ValueError("the result has too many digits")
    return Number(a.negative, coefficient, b.exponent)


def plain(digits: str, places: int) -> str:
    if places == 0:
        return digits
    padded = digits.rjust(places + 1, "0")
    return f"{padded[:-places]}.{padded[-places:]}"


def scientific(digits: str, adjusted: int) -> str:
    return f"{plain(digits, len(digits) - 1)}E{adjusted:+d}"


def show(number: Number) -> str:
    sign = "-" if number.negative else ""
    digits = str(number.coefficient)
    adjusted = number.exponent + len(digits) - 1
    if number.exponent <= 0 and adjusted >= -6:
        return sign + plain(digits, -number.exponent)
    return sign + scientific(digits, adjusted)


OPERATIONS = {"add": add, "subtract": subtract, "multiply": multiply, "divide": divide, "quantize": quantize}


def decimal_op(op: str, a: str, b: str, precision: int, rounding: str) -> str:
    if op not in OPERATIONS or rounding not in MODES:
        raise ValueError("unknown operation or rounding")
    operation = OPERATIONS[op]
    return show(operation(parse(a), parse(b), Context(precision, rounding)))
