"""Find a key that was typed into the model's settings. Most have no known prefix, so place and shape must tell."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

SHORTEST_SECRET = 12
"""Shorter keys are stand-ins such as `ollama` or `EMPTY`, which honest text may well hold."""

_NAME = r"(?:key|token|secret|password|passwd|auth|authorization|credentials?|cookie)"
SECRET_FIELD = re.compile(rf"(?i).*{_NAME}")
_NOT_SECRET_FIELD = re.compile(r"(?i).*(?:cache_key|(?:bos|eos|pad|stop)[_-]token)")
_PUBLIC_HEADER = re.compile(r"(?i)accept.*|content-type|user-agent|.*referer|.*title|.*-beta|.*-version")
_NEVER_KEYS = ("id", "revision", "path", "writable", "credentials", "ignore", "not_secret")
_NAME_VARIABLES = ("api_key_env", "headers_env")

_VALUE = r"""["']?(?P<value>\$\{?\w+|\w[\w.~+/=-]*)"""
_PLACES = [
    re.compile(pattern + _VALUE)
    for pattern in (
        rf"""(?i)(?<![\w$-])(?P<name>[\w-]*{_NAME})\\?["']?\s*[=:]\s*\\?""",
        rf"(?i)(?<!\S)(?P<name>--?[\w-]*{_NAME}|-k)\s+(?:\w+=)?",
        r"(?P<name>[Bb]earer|Basic)\s+",
        r"""(?:-H|--header)[\s=]*["']?(?P<name>[\w-]+):\s*""",
        r"""(?P<name>://|(?<!\S)(?:-u|--user)[\s=]+["']?)[^\s/:@]*:(?!\d+\b)""",
    )
]
"""Where a command takes a key: after a name, after an option, in a header, and as a password."""
_URL_PATH = re.compile(r"""://[^\s/"']*(/[^\s?#"'@]*)""")
_BEFORE_NAMES = ("accounts", "deployments", "locations", "models", "projects", "serving-endpoints", "workspaces")
"""The part of an address after one of these is a name."""
_API_WORDS = {"api", "chat", "compatibility", "compatible", "completions", "endpoints", "gateway", "hf", "inference"}
_API_WORDS |= {"anthropic", "llm", "mode", "openai", "proxy", "serverless", "serving"}
_FILE_OR_DIGEST = re.compile(r"""(?<![^\s="'<>(])(?:~|\.{1,2}|\$\w+)?/\S*|(?:@|sha256:)[0-9a-f]{40,64}\b""")
_UUID = re.compile(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def setting_with_key(model: Mapping[str, Any]) -> str | None:
    """Return the name of the first setting that seems to hold a key."""
    allowed = _public_words(model)
    for setting, value in model.items():
        if setting in _NEVER_KEYS or setting in _NAME_VARIABLES:
            continue
        for names, text in strings(value, (str(setting),)):
            for word in allowed:
                text = re.sub(rf"(?<![\w-]){re.escape(word)}(?![\w-])", "x", text)
            if _holds_key(names, text):
                return f"model.{setting}"
    return None


def _public_words(model: Mapping[str, Any]) -> list[str]:
    """Return the words that the user has said are no keys, the longest first."""
    listed = model.get("not_secret")
    if not isinstance(listed, list):
        listed = [listed]
    words = [str(word) for word in (model.get("id"), *listed) if word]
    return sorted(words, key=len, reverse=True)


def key_variables(command: str) -> list[str]:
    """Return the variables that stand where a command takes a key."""
    return [value.lstrip("${") for value in _in_key_places(command) if value.startswith("$")]


def looks_random(text: str) -> bool:
    """Return whether it holds a long run in which digits, small letters and capitals keep changing places."""
    for run in re.findall(r"[A-Za-z0-9]{16,}", text):
        digit_changes = re.findall(r"[A-Za-z]\d|\d[A-Za-z]", run)
        case_changes = re.findall(r"[a-z][A-Z]", run)
        if len(digit_changes) >= 3 or len(case_changes) >= 6:
            return True
    return bool(_UUID.search(text))


def strings(value: Any, names: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield each text within nested data, with the names that lead to it."""
    if isinstance(value, Mapping):
        for name, member in value.items():
            yield from strings(member, (*names, str(name)))
    elif isinstance(value, list):
        for member in value:
            yield from strings(member, names)
    elif isinstance(value, str | int):
        yield names, str(value)


def _holds_key(names: tuple[str, ...], text: str) -> bool:
    if len(text) < SHORTEST_SECRET:
        return False
    if names == ("base_url",):
        return any(_is_odd(part) for part in _address_parts(text))
    if _NOT_SECRET_FIELD.fullmatch(names[-1]):
        return False
    if SECRET_FIELD.fullmatch(names[-1]):
        return True
    if any("header" in name.lower() for name in names):
        return not _PUBLIC_HEADER.fullmatch(names[-1])
    if any(len(value) >= SHORTEST_SECRET and not value.startswith("$") for value in _in_key_places(text)):
        return True
    # Outside base_url an address may be a repository's, so a long name alone is no sign.
    if any(_is_odd(part) and re.search(r"\d", part) for part in _address_parts(text)):
        return True
    return looks_random(_FILE_OR_DIGEST.sub("", text))


def _in_key_places(text: str) -> Iterator[str]:
    for place in _PLACES:
        for match in place.finditer(text):
            if not _PUBLIC_HEADER.fullmatch(match["name"]) and not _NOT_SECRET_FIELD.fullmatch(match["name"]):
                yield match["value"]


def _address_parts(text: str) -> Iterator[str]:
    for path in _URL_PATH.findall(text):
        for before, part in pairwise(path.split("/")):
            if before not in _BEFORE_NAMES:
                yield re.sub(r"\$\{?\w+\}?", "", part)


def _is_odd(part: str) -> bool:
    return len(part) >= SHORTEST_SECRET and not _API_WORDS.issuperset(re.split("[-_]", part))
