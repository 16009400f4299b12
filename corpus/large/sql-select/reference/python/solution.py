"""An expression becomes a function of a group of rows. Outside a grouped query, each row is a group of its own."""

import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple

Value = int | str | None
Row = dict[str, Value]
Expression = Callable[[list[Row]], Any]

TOKEN = re.compile(r"'(?:[^']|'')*'|\w+|<=|>=|<>|!=|\|\||\S")
LITERAL = re.compile(r"'(?:[^']|'')*'|[^,]+")
AFTER_TABLE = {"inner", "left", "join", "on", "where", "group", "having", "order", "limit", ";"}


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[Value]]


class Term(NamedTuple):
    expression: Expression
    descending: bool


def parse_literal(text: str) -> Value:
    if text.startswith("'"):
        return text[1:-1].replace("''", "'")
    if text.lower() == "null":
        return None
    return int(text)


def show(value: Value) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return str(int(value))


def parse_tables(tables: list[list[str]]) -> dict[str, Table]:
    parsed = {}
    for header, *lines in tables:
        name, columns = header.lower().split(":")
        rows = []
        for line in lines:
            rows.append([parse_literal(text) for text in LITERAL.findall(line)])
        parsed[name] = Table(columns.split(","), rows)
    return parsed


def strict(function: Callable[..., Value]) -> Callable[..., Value]:
    """The same function, giving NULL for any NULL operand."""
    return lambda *values: None if None in values else function(*values)


def divide(left: int, right: int) -> int | None:
    if right == 0:
        return None
    quotient, rest = divmod(left, right)
    if rest and quotient < 0:
        return quotient + 1
    return quotient


def remainder(left: int, right: int) -> int | None:
    quotient = divide(left, right)
    if quotient is None:
        return None
    return left - right * quotient


def like(text: str, pattern: str) -> bool:
    translated = re.escape(pattern).replace("%", ".*").replace("_", ".")
    return re.fullmatch(translated, text, re.IGNORECASE | re.DOTALL) is not None


def conjunction(*values: Value) -> Value:
    if 0 in values:
        return 0
    return None if None in values else 1


def disjunction(*values: Value) -> Value:
    if any(values):
        return 1
    return None if None in values else 0


def coalesce(*values: Value) -> Value:
    return next((value for value in values if value is not None), None)


def apply(function: Callable[..., Value], *operands: Expression) -> Expression:
    return lambda group: function(*(operand(group) for operand in operands))


def negated(operand: Expression) -> Expression:
    return apply(strict(operator.not_), operand)


def column(name: str) -> Expression:
    return lambda group: group[0].get(name)


def constant(value: Value) -> Expression:
    return lambda group: value


def sort_key(value: Value) -> tuple[Value, ...]:
    return () if value is None else (value,)


EQUALITIES = {"=": operator.eq, "<>": operator.ne, "!=": operator.ne}
LEVELS = [
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": divide, "%": remainder},
    {"||": operator.add},
]
FUNCTIONS = {"abs": abs, "length": len, "upper": str.upper, "lower": str.lower}
AGGREGATES = {"count": len, "sum": sum, "min": min, "max": max}


class Parser:
    def __init__(self, query: str) -> None:
        self.tokens = []
        for token in TOKEN.findall(query + ";"):
            self.tokens.append(token if token.startswith("'") else token.lower())
        self.has_aggregate = False

    def peek(self) -> str:
        return self.tokens[0]

    def take(self) -> str:
        return self.tokens.pop(0)

    def accept(self, *words: str) -> bool:
        if tuple(self.tokens[: len(words)]) != words:
            return False
        del self.tokens[: len(words)]
        return True

    def listed(self, read: Callable[[], Any]) -> list[Any]:
        items = [read()]
        while self.accept(","):
            items.append(read())
        return items

    def arguments(self) -> list[Expression]:
        self.accept("(")
        items = self.listed(self.expression)
        self.accept(")")
        return items

    def expression(self) -> Expression:
        left = self.conjunct()
        while self.accept("or"):
            left = apply(disjunction, left, self.conjunct())
        return left

    def conjunct(self) -> Expression:
        left = self.predicate()
        while self.accept("and"):
            left = apply(conjunction, left, self.predicate())
        return left

    def predicate(self) -> Expression:
        if self.accept("not"):
            return negated(self.predicate())
        left = self.binary()
        while True:
            if self.peek() in EQUALITIES:
                left = apply(strict(EQUALITIES[self.take()]), left, self.binary())
            elif self.accept("is", "null"):
                left = apply(lambda value: value is None, left)
            elif self.accept("is", "not", "null"):
                left = apply(lambda value: value is not None, left)
            elif self.accept("not"):
                left = negated(self.membership(left))
            elif self.peek() in ("in", "like", "between"):
                left = self.membership(left)
            else:
                return left

    def membership(self, left: Expression) -> Expression:
        word = self.take()
        if word == "in":
            tests = [apply(strict(operator.eq), left, item) for item in self.arguments()]
            return apply(disjunction, *tests)
        if word == "like":
            return apply(strict(like), left, self.binary())
        above = apply(strict(operator.ge), left, self.binary())
        self.accept("and")
        below = apply(strict(operator.le), left, self.binary())
        return apply(conjunction, above, below)

    def binary(self, level: int = 0) -> Expression:
        if level == len(LEVELS):
            return self.operand()
        left = self.binary(level + 1)
        while self.peek() in LEVELS[level]:
            function = LEVELS[level][self.take()]
            left = apply(strict(function), left, self.binary(level + 1))
        return left

    def operand(self) -> Expression:
        if self.peek() == "(":
            return self.arguments()[0]
        token = self.take()
        if token == "-":
            return apply(strict(operator.neg), self.operand())
        if token == "null" or token.isdigit() or token.startswith("'"):
            return constant(parse_literal(token))
        if token == "case":
            return self.case()
        if token == "coalesce":
            return apply(coalesce, *self.arguments())
        if token in FUNCTIONS:
            return apply(strict(FUNCTIONS[token]), *self.arguments())
        if token in AGGREGATES:
            return self.aggregate(token)
        if self.accept("."):
            return column(f"{token}.{self.take()}")
        return column(token)

    def case(self) -> Expression:
        subject = None
        if self.peek() != "when":
            subject = self.expression()
        branches = []
        while self.accept("when"):
            test = self.expression()
            if subject is not None:
                test = apply(strict(operator.eq), subject, test)
            self.accept("then")
            branches.append((test, self.expression()))
        otherwise = self.expression() if self.accept("else") else constant(None)
        self.accept("end")

        def evaluate(group: list[Row]) -> Value:
            for test, result in branches:
                if test(group):
                    return result(group)
            return otherwise(group)

        return evaluate

    def aggregate(self, name: str) -> Expression:
        self.has_aggregate = True
        if self.accept("(", "*", ")"):
            return len
        self.accept("(")
        distinct = self.accept("distinct")
        argument = self.expression()
        self.accept(")")

        def evaluate(group: list[Row]) -> Value:
            values = [argument([row]) for row in group]
            values = [value for value in values if value is not None]
            if distinct:
                values = list(set(values))
            if not values and name != "count":
                return None
            return AGGREGATES[name](values)

        return evaluate


class Query(Parser):
    """Runs each clause as it is read."""

    def __init__(self, tables: dict[str, Table], query: str) -> None:
        super().__init__(query)
        self.tables = tables
        self.columns: list[Expression] = []
        self.items: list[Expression] = []
        self.named: dict[str, Expression] = {}

    def item(self) -> Expression | None:
        """None stands for the star, whose columns are not known yet."""
        if self.accept("*"):
            return None
        expression = self.expression()
        if self.accept("as"):
            self.named[self.take()] = expression
        return expression

    def table(self) -> list[Row]:
        alias = self.take()
        table = self.tables[alias]
        self.accept("as")
        if self.peek() not in AFTER_TABLE:
            alias = self.take()
        qualified = [f"{alias}.{name}" for name in table.columns]
        self.columns.extend(column(name) for name in qualified)
        rows = []
        for values in table.rows:
            row = {}
            for index, value in enumerate(values):
                row[table.columns[index]] = value
                row[qualified[index]] = value
            rows.append(row)
        return rows

    def join(self, rows: list[Row]) -> list[Row]:
        keeps_unmatched = self.peek() == "left"
        while not self.accept("join"):
            self.take()
        others = self.table()
        self.accept("on")
        condition = self.expression()
        joined = []
        for row in rows:
            pairs = [row | other for other in others if condition([row | other])]
            if keeps_unmatched and not pairs:
                pairs = [row]
            joined.extend(pairs)
        return joined

    def groups(self, rows: list[Row]) -> list[list[Row]]:
        if self.accept("group", "by"):
            keys = self.listed(self.expression)
            by_key: dict[tuple[Value, ...], list[Row]] = {}
            for row in rows:
                by_key.setdefault(tuple(key([row]) for key in keys), []).append(row)
            return list(by_key.values())
        if self.has_aggregate:
            return [rows]
        return [[row] for row in rows]

    def term(self) -> Term:
        alone = self.tokens[1] in (",", "asc", "desc", "limit", ";")
        if alone and self.peek().isdigit():
            expression = self.items[int(self.take()) - 1]
        elif self.peek() in self.named:
            expression = self.named[self.take()]
        else:
            expression = self.expression()
        self.accept("asc")
        return Term(expression, self.accept("desc"))

    def ordered(self, groups: list[list[Row]]) -> list[list[Row]]:
        terms = self.listed(self.term) if self.accept("order", "by") else []
        terms.extend(Term(item, False) for item in self.items)
        for term in reversed(terms):
            groups = sorted(groups, key=apply(sort_key, term.expression), reverse=term.descending)
        return groups

    def run(self) -> list[str]:
        self.accept("select")
        distinct = self.accept("distinct")
        items = self.listed(self.item)
        self.accept("from")
        rows = self.table()
        while self.peek() in ("inner", "left", "join"):
            rows = self.join(rows)
        for item in items:
            self.items.extend(self.columns if item is None else [item])
        if self.accept("where"):
            condition = self.expression()
            rows = [row for row in rows if condition([row])]
        groups = self.groups(rows)
        if self.accept("having"):
            groups = list(filter(self.expression(), groups))
        lines = []
        for group in self.ordered(groups):
            lines.append(",".join(show(item(group)) for item in self.items))
        if distinct:
            lines = list(dict.fromkeys(lines))
        if self.accept("limit"):
            limit = int(self.take())
            offset = int(self.take()) if self.accept("offset") else 0
            lines = lines[offset : offset + limit]
        return lines


def run_query(tables: list[list[str]], query: str) -> list[str]:
    return Query(parse_tables(tables), query).run()
