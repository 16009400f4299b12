from typing import TypedDict


class Release(TypedDict):
    version: str
    yanked: bool


def parse_version(written: str) -> tuple[list[int], list[tuple[bool, int | str]]]:
    core, dash, tag = written.partition("-")
    parts = core.split(".")
    fields = tag.split(".") if dash else []
    if len(parts) > 3 or not all(part == str(int(part)) for part in parts):
        raise ValueError("bad numbers")
    if (dash and len(parts) < 3) or not all(field.isalnum() and field == field.lower() for field in fields):
        raise ValueError("bad tag")
    return [int(part) for part in parts], [
        (not field.isdigit(), int(field) if field.isdigit() else field) for field in fields
    ]


def sort_key(written: str) -> tuple[list[int], bool, list[tuple[bool, int | str]]]:
    numbers, tag = parse_version(written)
    return numbers, not tag, tag


def parse_term(term: str) -> tuple[str, str]:
    bound = term.lstrip("=!<>~^")
    sign = term[: len(term) - len(bound)] or "="
    if sign not in ("=", "!=", "<", "<=", ">", ">=", "~", "^"):
        raise ValueError("bad operator")
    parse_version(bound)
    return sign, bound


def holds(version: str, sign: str, bound: str) -> bool:
    have, want = sort_key(version), sort_key(bound)
    numbers, given = have[0], want[0]
    if len(given) < 3:
        have = (numbers[: len(given)], True, [])
    if sign == "~":
        return have >= want and have[0][:2] == given[:2]
    if sign == "^":
        shared = min([len(given)] + [at + 1 for at, number in enumerate(given) if number])
        return have >= want and numbers[:shared] == given[:shared]
    return {
        "=": have == want,
        "!=": have != want,
        "<": have < want,
        "<=": have <= want,
        ">": have > want,
        ">=": have >= want,
    }[sign]


def allows(terms: list[tuple[str, str]], release: Release) -> bool:
    version = release["version"]
    core, dash, _ = version.partition("-")
    if dash and not any(sign != "!=" and bound.startswith(core + dash) for sign, bound in terms):
        return False
    if release["yanked"] and [(sign, sort_key(bound)) for sign, bound in terms] != [("=", sort_key(version))]:
        return False
    return all(holds(version, sign, bound) for sign, bound in terms)


def matching_versions(releases: list[Release], wanted: str) -> list[str]:
    alternatives = [[parse_term(term) for term in part.split()] for part in wanted.split("||")]
    if not all(alternatives):
        raise ValueError("empty alternative")
    allowed = [release["version"] for release in releases if any(allows(terms, release) for terms in alternatives)]
    return sorted(allowed, key=sort_key, reverse=True)
