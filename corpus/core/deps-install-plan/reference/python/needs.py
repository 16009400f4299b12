from typing import TypedDict

from ordering import compare_versions


class Need(TypedDict):
    name: str
    relation: str | None
    version: str | None


ORDERS = {"<<": [-1], "<=": [-1, 0], "=": [0], ">=": [0, 1], ">>": [1]}


def parse_need(written: str) -> Need:
    head, opening, rest = written.strip().partition("(")
    name = head.strip()
    if not name or not all(char in "abcdefghijklmnopqrstuvwxyz0123456789-" for char in name):
        raise ValueError("malformed name")
    if not opening:
        return {"name": name, "relation": None, "version": None}
    inner = rest[:-1].strip()
    version = inner.lstrip("<=>")
    relation = inner.removesuffix(version)
    if not rest.endswith(")") or relation not in ORDERS or not version:
        raise ValueError("malformed condition")
    return {"name": name, "relation": relation, "version": version.strip()}


def parse_depends(line: str) -> list[list[Need]]:
    if not line.strip():
        return []
    return [[parse_need(written) for written in group.split("|")] for group in line.split(",")]


def meets(version: str, need: Need) -> bool:
    relation, bound = need["relation"], need["version"]
    return relation is None or bound is None or compare_versions(version, bound) in ORDERS[relation]
