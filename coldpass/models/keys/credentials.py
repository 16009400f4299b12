"""The secrets in the files that an agent logs in with."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from coldpass.models.keys.literal_keys import SECRET_FIELD, SHORTEST_SECRET, looks_random, strings

SHORTEST_NAMED_SECRET = 8
"""Under a name such as `password`, a shorter value is believed."""
_PAIR = re.compile(r"""(?<![\w.-])([\w.-]+)["']?\s*(?:[=:]|(?<=password)\s)\s*(?:"([^"]*)"|'([^']*)'|([^\s"',]+))""")
_ONE_WORD = re.compile(r"(?m)^\s*([^\s:=\[#]+=*|\w+://\S+@\S+)\s*$")
_BEARER = re.compile(r"""Bearer +([^\s"']+)""")


class Credentials(NamedTuple):
    """Both lists have the longest first."""

    secrets: list[str]
    values: list[str]
    """These also hold what may be a mere setting, such as a model's name. To hide one in code would change it."""


def read_credentials(files: Iterable[Path]) -> Credentials:
    return credentials_in(file.read_bytes() for file in files)


def credentials_in(contents: Iterable[bytes]) -> Credentials:
    secrets = set()
    values = set()
    for content in contents:
        for name, value in _named_values(content.decode("utf-8-sig", errors="replace")):
            named = SECRET_FIELD.fullmatch(name) and len(value) >= SHORTEST_NAMED_SECRET
            stands_alone = not name and len(value) >= SHORTEST_SECRET
            if named or stands_alone or looks_random(value):
                secrets.add(value)
            elif len(value) >= SHORTEST_SECRET:
                values.add(value)
    return Credentials(sorted(secrets, key=len, reverse=True), sorted(secrets | values, key=len, reverse=True))


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Read JSON, or else lines of `NAME=VALUE`, of `name: value` or of one word, which has no name."""
    try:
        data = json.loads(text)
    except ValueError:
        for name, *alternatives in _PAIR.findall(text):
            yield name, "".join(alternatives)
        for word in _ONE_WORD.findall(text):
            yield "", word
        for word in _BEARER.findall(text):
            yield "key", word
    else:
        for names, value in strings(data):
            yield names[-1] if names else "", value


def _named_values(text: str) -> Iterator[tuple[str, str]]:
    for name, value in _pairs(text):
        # The value as it is, as the file spells it, and each line of a private key.
        for form in {value, json.dumps(value)[1:-1], value.removeprefix("Bearer "), *value.splitlines()}:
            yield name, form
