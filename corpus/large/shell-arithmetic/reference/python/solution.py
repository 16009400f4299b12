"""An expression is parsed into a function of the variables, so a skipped part is checked but never run."""

import operator
import re
import string
from collections.abc import Callable

Variables = dict[str, str]
Expression = Callable[[Variables], int]

MODULUS = 2**64
DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase + "@_"
TOKEN = re.compile(r"[0-9][\w@#]*|\w+|\+\+|--|\*\*|&&|\|\||(?:<<|>>|[-+*/%&^|<>=!])=?|\S")
STEPS = {"++": 1, "--": -1}
END = "end of text"


def wrap(value: int) -> int:
    half = MODULUS // 2
    return (value + half) % MODULUS - half


def divide(left: int, right: int) -> int:
    quotient, rest = divmod(left, right)
    if rest and quotient < 0:
        return quotient + 1
    return quotient


def remainder(left: int, right: int) -> int:
    return left - right * divide(left, right)


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise ValueError("a negative exponent")
    return pow(base, exponent, MODULUS)


UNARY = {"+": operator.pos, "-": operator.neg, "!": operator.not_, "~": operator.invert}
LEVELS = [
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"<<": operator.lshift, ">>": operator.rshift},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": divide, "%": remainder},
]
UPDATES = {
    "*=": operator.mul,
    "/=": divide,
    "%=": remainder,
    "+=": operator.add,
    "-=": operator.sub,
    "<<=": operator.lshift,
    ">>=": operator.rshift,
    "&=": operator.and_,
    "^=": operator.xor,
    "|=": operator.or_,
}


def tokenize(text: str) -> list[str]:
    tokens: list[str] = []
    while text := text.lstrip():
        token = TOKEN.findall(text)[0]
        if token in STEPS:
            after_name = tokens and tokens[-1].isidentifier()
            before_name = re.match(r"\s*[A-Za-z_]", text.removeprefix(token))
            if not after_name and not before_name:
                token = token[:1]
        tokens.append(token)
        text = text.removeprefix(token)
    return tokens


def parse_constant(token: str) -> int:
    base = 10
    digits = token
    if token.lower().startswith("0x"):
        base = 16
        digits = token[2:]
    elif token.startswith("0"):
        base = 8
    elif match := re.fullmatch(r"([0-9]+)#(.+)", token):
        base = int(match[1])
        digits = match[2]
    if not 2 <= base <= 64:
        raise ValueError("an invalid base")
    if base <= 36:
        digits = digits.lower()
    value = 0
    for digit in digits:
        if digit not in DIGITS[:base]:
            raise ValueError(f"an invalid digit in {token}")
        value = value * base + DIGITS.find(digit)
    return wrap(value)


def constant(value: int) -> Expression:
    return lambda variables: value


def read(name: str) -> Expression:
    return lambda variables: evaluate(variables.get(name, ""), variables)


def store(name: str, source: Expression) -> Expression:
    def run(variables: Variables) -> int:
        value = source(variables)
        variables[name] = str(value)
        return value

    return run


def apply(function: Callable[..., int], *operands: Expression) -> Expression:
    return lambda variables: wrap(function(*[operand(variables) for operand in operands]))


def choose(condition: Expression, then: Expression, otherwise: Expression) -> Expression:
    return lambda variables: then(variables) if condition(variables) else otherwise(variables)


def stepped(name: str, step: int) -> Expression:
    return store(name, apply(operator.add, read(name), constant(step)))


class Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = [*tokens, END]

    def peek(self) -> str:
        return self.tokens[0]

    def take(self) -> str:
        return self.tokens.pop(0)

    def accept(self, token: str) -> bool:
        if self.peek() != token:
            return False
        self.take()
        return True

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise ValueError(f"expected {token}")

    def sequence(self) -> Expression:
        left = self.assignment()
        while self.accept(","):
            left = apply(lambda first, second: second, left, self.assignment())
        return left

    def assignment(self) -> Expression:
        if not self.peek().isidentifier() or self.tokens[1] not in ("=", *UPDATES):
            return self.conditional()
        name = self.take()
        if self.accept("="):
            return store(name, self.assignment())
        function = UPDATES[self.take()]
        return store(name, apply(function, read(name), self.assignment()))

    def conditional(self) -> Expression:
        condition = self.disjunction()
        if not self.accept("?"):
            return condition
        then = self.sequence()
        self.expect(":")
        return choose(condition, then, self.conditional())

    def disjunction(self) -> Expression:
        left = self.conjunction()
        while self.accept("||"):
            left = choose(left, constant(1), apply(bool, self.conjunction()))
        return left

    def conjunction(self) -> Expression:
        left = self.binary()
        while self.accept("&&"):
            left = choose(left, apply(bool, self.binary()), constant(0))
        return left

    def binary(self, level: int = 0) -> Expression:
        if level == len(LEVELS):
            return self.exponential()
        left = self.binary(level + 1)
        while self.peek() in LEVELS[level]:
            function = LEVELS[level][self.take()]
            left = apply(function, left, self.binary(level + 1))
        return left

    def exponential(self) -> Expression:
        base = self.operand()
        if self.accept("**"):
            return apply(power, base, self.exponential())
        return base

    def operand(self) -> Expression:
        token = self.take()
        if token in UNARY:
            return apply(UNARY[token], self.operand())
        if token in STEPS and self.peek().isidentifier():
            return stepped(self.take(), STEPS[token])
        if token == "(":
            inner = self.sequence()
            self.expect(")")
            return inner
        if not token.isidentifier():
            return constant(parse_constant(token))
        if self.peek() in STEPS:
            step = STEPS[self.take()]
            return apply(operator.sub, stepped(token, step), constant(step))
        return read(token)


def evaluate(text: str, variables: Variables) -> int:
    parser = Parser(tokenize(text))
    if parser.accept(END):
        return 0
    expression = parser.sequence()
    parser.expect(END)
    return expression(variables)


def shell_arithmetic(expression: str, variables: dict[str, str]) -> list[str]:
    current = dict(variables)
    lines = [str(evaluate(expression, current))]
    for name in sorted(variables):
        lines.append(f"{name}={current[name]}")
    return lines
