"""Take Python's own words and notation out of a ticket, where a rule can do that."""

import ast
import json
import re
from typing import Any

_TOOLS = "lambda|map|map and lambda|list comprehension|heapq"
_PHRASES = {
    r"(?i)\b(a|an) python (function|program)\b": "a function",
    r"(?i)\bpython (function|program)\b": "function",
    rf"(?i),? (by )?using (a |the )?({_TOOLS})( functions?| module)?(?=\.|$)": "",
    r"(?i) in python\b": "",
    r"(?i)\bpython (?=(string|list|tuple|dictionary)s?\b)": "",
    r"\bdictionaries\b": "maps",
    r"\b(dictionary|dict)\b(?!\()": "map",
}
_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_UNQUOTED_CONSTANT = re.compile(r"""(?<!["'\w])(True|False|None)(?!["'\w])""")
_DOCTEST = re.compile(r"(?m)^([ \t]*)>>> (.*)\n[ \t]*(?!>>>)(\S.*)$")
_LONE_CALL = re.compile(r"(?m)^([ \t]*)>>> (.*)$")
_ASSERTION = re.compile(r"(?m)^([ \t]*)(assert .*)$")


def neutral_wording(ticket: str, function: str, *, has_tuples: bool, returns_text: bool) -> str:
    ticket = _DOCTEST.sub(lambda match: _example(match, function, match[2], match[3]), ticket)
    ticket = _LONE_CALL.sub(r"\1\2", ticket)
    ticket = _ASSERTION.sub(lambda match: _from_assertion(match, function), ticket)
    for pattern, replacement in _PHRASES.items():
        ticket = re.sub(pattern, replacement, ticket, flags=re.MULTILINE)
    if not has_tuples:  # A tuple of any length has become a list.
        ticket = re.sub(r"\btuple(s?)\b(?!\()", r"list\1", ticket)
    if not returns_text:  # There, `None` may be the very text to return.
        ticket = _UNQUOTED_CONSTANT.sub(lambda match: _CONSTANTS[match[1]], ticket)
    return ticket


def example(function: str, args: list[Any], result: Any) -> str:
    """A call and its result, in JSON's notation, as the feedback of a repair has them too."""
    return f"{function}({', '.join(map(_json, args))}) returns {_json(result)}"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=sorted)


def _example(match: re.Match[str], function: str, call: str, result: str) -> str:
    try:
        return match[1] + _literal_example(ast.parse(call, mode="eval").body, ast.literal_eval(result), function)
    except (ValueError, SyntaxError, TypeError):
        return match[0]


def _from_assertion(match: re.Match[str], function: str) -> str:
    try:
        statement = ast.parse(match[2]).body[0]
        assert isinstance(statement, ast.Assert)
        call, result = _call_and_result(statement.test)
        return f"{match[1]}Example: {_literal_example(call, result, function)}"
    except (ValueError, SyntaxError, TypeError):
        return match[0]


def _call_and_result(test: ast.expr) -> tuple[ast.expr, Any]:
    match test:
        case ast.Compare(
            left=ast.Call(func=ast.Name(id="set"), args=[call]),
            comparators=[ast.Call(func=ast.Name(id="set"), args=[result])],
        ):
            return call, ast.literal_eval(result)
        case ast.Compare(left=ast.Call(func=ast.Name(id="set" | "sorted"), args=[call]), comparators=[result]):
            return call, ast.literal_eval(result)
        case ast.Compare(left=call, ops=[ast.Eq() | ast.Is()], comparators=[result]):
            return call, ast.literal_eval(result)
        case ast.Call(func=ast.Attribute(attr="isclose"), args=[call, result]):
            return call, ast.literal_eval(result)
        case ast.UnaryOp(op=ast.Not(), operand=call):
            return call, False
    return test, True


def _literal_example(call: ast.expr, result: Any, function: str) -> str:
    match call:
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name == function:
            return example(function, [ast.literal_eval(arg) for arg in args], result)
    raise ValueError("it is not a call of the function with literals")
