"""Small faults planted in a Python reference, one at a time, to see whether the vectors notice.

The mutation libraries drive a test runner over an installed project. Here only the changed source is wanted.
"""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

_SWAPS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.FloorDiv,),
    ast.Div: (ast.Mult,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitXor: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_TWINS = [("min", "max"), ("any", "all"), ("startswith", "endswith"), ("lower", "upper"), ("lstrip", "rstrip")]
_OPPOSITE = dict(_TWINS) | {second: first for first, second in _TWINS}


class Mutant(NamedTuple):
    line: int
    change: str
    source: str


def mutants(source: str) -> Iterator[Mutant]:
    tree = ast.parse(source)
    for node, changed in list(_changes(tree)):
        # deepcopy's memo puts the changed node where the old one stood.
        mutated = copy.deepcopy(tree, {id(node): changed})
        change = f"{_first_line(node)}  ->  {_first_line(changed)}"
        yield Mutant(getattr(node, "lineno", 0), change, ast.unparse(mutated))


def _first_line(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0][:100]


def _changes(node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    for changed in _variants(node):
        yield node, changed
    for field, value in ast.iter_fields(node):
        # Annotations and an error's message are no behaviour that a vector can see.
        if field not in ("annotation", "returns", "exc", "msg"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _changes(child)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=swap()) for swap in _SWAPS.get(type(op), ()))
        case ast.Compare(ops=ops):
            for at, compare in enumerate(ops):
                yield from (_with(node, ops=[*ops[:at], swap(), *ops[at + 1 :]]) for swap in _SWAPS[type(compare)])
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.If(test=test) | ast.IfExp(test=test) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield _with(node, test=ast.UnaryOp(ast.Not(), test))
        case ast.Constant(value=bool(flag)):
            yield ast.Constant(not flag)
        case ast.Constant(value=int(number) | float(number)):
            yield ast.Constant(number + 1)
        case ast.Constant(value=str(text)):
            yield ast.Constant("" if text else "x")
        case ast.Name(id=name, ctx=ast.Load()) if name in _OPPOSITE:
            yield _with(node, id=_OPPOSITE[name])
        case ast.Attribute(attr=name) if name in _OPPOSITE:
            yield _with(node, attr=_OPPOSITE[name])
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
        case ast.Raise() | ast.Expr(value=ast.Call()):
            yield ast.Pass()
