import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

PRE_WORDS = {"alpha": "a", "a": "a", "beta": "b", "b": "b", "preview": "rc", "pre": "rc", "rc": "rc", "c": "rc"}
STAGES = ["a", "b", "rc"]
VERSION = re.compile(
    r"""
    v?
    (?:(?P<epoch>[0-9]+)!)?
    (?P<release>[0-9]+(?:\.[0-9]+)*)
    (?P<pre>[._-]?(?P<word>alpha|a|beta|b|preview|pre|rc|c)[._-]?[0-9]*)?
    (?P<post>-[0-9]+|[._-]?(?:post|rev|r)[._-]?[0-9]*)?
    (?P<dev>[._-]?dev[._-]?[0-9]*)?
    (?:\+(?P<local>[a-z0-9]+(?:[._-][a-z0-9]+)*))?
    """,
    re.VERBOSE,
)


class Pre(NamedTuple):
    word: str
    number: int | None


class Version(NamedTuple):
    epoch: int
    release: list[int]
    pre: Pre | None = None
    post: int | None = None
    dev: int | None = None
    local: tuple[int | str, ...] = ()


Clause = Callable[[Version], bool]


def tag_number(tag: str | None) -> int | None:
    if tag is None:
        return None
    digits = re.sub(r"\D", "", tag)
    return int(digits or 0)


def parse_local(text: str | None) -> tuple[int | str, ...]:
    if text is None:
        return ()
    return tuple(int(segment) if segment.isdigit() else segment for segment in re.split(r"[._-]", text))


def parse_version(text: str) -> Version:
    match = VERSION.fullmatch(text.strip().lower())
    if match is None:
        raise ValueError(f"not a version: {text}")
    pre = None
    if match["pre"]:
        pre = Pre(PRE_WORDS[match["word"]], tag_number(match["pre"]))
    return Version(
        epoch=int(match["epoch"] or 0),
        release=[int(number) for number in match["release"].split(".")],
        pre=pre,
        post=tag_number(match["post"]),
        dev=tag_number(match["dev"]),
        local=parse_local(match["local"]),
    )


def normal_form(version: Version) -> str:
    text = ".".join(map(str, version.release))
    if version.epoch:
        text = f"{version.epoch}!{text}"
    if version.pre is not None:
        text += f"{version.pre.word}{version.pre.number}"
    if version.post is not None:
        text += f".post{version.post}"
    if version.dev is not None:
        text += f".dev{version.dev}"
    if version.local:
        text += "+" + ".".join(map(str, version.local))
    return text


def trimmed(release: list[int]) -> list[int]:
    while release and release[-1] == 0:
        release = release[:-1]
    return release


def stage(version: Version) -> tuple[Any, ...]:
    if version.pre is not None:
        return STAGES.index(version.pre.word), version.pre.number
    if version.post is None and version.dev is not None:
        return (-math.inf,)
    return (math.inf,)


def rank(version: Version) -> tuple[Any, ...]:
    post = -math.inf if version.post is None else version.post
    dev = math.inf if version.dev is None else version.dev
    local = [(isinstance(segment, int), segment) for segment in version.local]
    return version.epoch, trimmed(version.release), stage(version), post, dev, local


def public(version: Version) -> Version:
    return version._replace(local=())


def has_prefix(candidate: Version, epoch: int, prefix: list[int]) -> bool:
    return candidate.epoch == epoch and trimmed(candidate.release[: len(prefix)]) == trimmed(prefix)


def is_at_most(candidate: Version, bound: Version) -> bool:
    return rank(candidate) <= rank(bound)


def is_at_least(candidate: Version, bound: Version) -> bool:
    return rank(candidate) >= rank(bound)


def is_below(candidate: Version, bound: Version) -> bool:
    if bound.pre is None and bound.dev is None:
        bound = bound._replace(dev=0)
    return rank(candidate) < rank(bound)


def is_above(candidate: Version, bound: Version) -> bool:
    if candidate.post is not None and rank(candidate._replace(post=None, dev=None)) == rank(bound):
        return False
    return rank(candidate) > rank(bound)


def is_compatible(candidate: Version, bound: Version) -> bool:
    return is_at_least(candidate, bound) and has_prefix(candidate, bound.epoch, bound.release[:-1])


COMPARISONS = {"<=": is_at_most, ">=": is_at_least, "<": is_below, ">": is_above, "~=": is_compatible}


def parse_equality(text: str) -> Clause:
    if text.endswith(".*"):
        if not re.fullmatch(r" *[vV]?[0-9!.]+\*", text):
            raise ValueError("only a release may stand before .*")
        prefix = parse_version(text.removesuffix(".*"))
        return lambda candidate: has_prefix(candidate, prefix.epoch, prefix.release)
    wanted = parse_version(text)
    if wanted.local:
        return lambda candidate: rank(candidate) == rank(wanted)
    return lambda candidate: rank(public(candidate)) == rank(wanted)


def parse_clause(text: str) -> Clause:
    if text.startswith("=="):
        return parse_equality(text.removeprefix("=="))
    if text.startswith("!="):
        equals = parse_equality(text.removeprefix("!="))
        return lambda candidate: not equals(candidate)
    operator = next(filter(text.startswith, COMPARISONS), None)
    if operator is None:
        raise ValueError(f"no operator: {text}")
    bound = parse_version(text.removeprefix(operator))
    if bound.local:
        raise ValueError(f"{operator} takes no local part")
    if operator == "~=" and len(bound.release) < 2:
        raise ValueError("~= needs two numbers")
    return lambda candidate: COMPARISONS[operator](public(candidate), bound)


def select_versions(versions: list[str], specifiers: str) -> list[str]:
    clauses = [parse_clause(text.strip()) for text in specifiers.split(",") if text.strip()]
    chosen = []
    for version in sorted(map(parse_version, versions), key=rank):
        if all(clause(version) for clause in clauses):
            chosen.append(normal_form(version))
    return chosen
