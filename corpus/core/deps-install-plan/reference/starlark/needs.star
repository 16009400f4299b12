load("ordering.star", "compare_versions")
ORDERS = {"<<": [-1], "<=": [-1, 0], "=": [0], ">=": [0, 1], ">>": [1]}


def parse_need(written):
    head, opening, rest = written.strip().partition("(")
    name = head.strip()
    if not name or not all([char in "abcdefghijklmnopqrstuvwxyz0123456789-" for char in name.elems()]):
        fail("malformed name")
    if not opening:
        return {"name": name, "relation": None, "version": None}
    inner = rest[:-1].strip()
    version = inner.lstrip("<=>")
    relation = inner.removesuffix(version)
    if not rest.endswith(")") or relation not in ORDERS or (not version):
        fail("malformed condition")
    return {"name": name, "relation": relation, "version": version.strip()}


def parse_depends(line):
    if not line.strip():
        return []
    return [[parse_need(written) for written in group.split("|")] for group in line.split(",")]


def meets(version, need):
    relation, bound = (need["relation"], need["version"])
    return relation == None or bound == None or compare_versions(version, bound) in ORDERS[relation]
