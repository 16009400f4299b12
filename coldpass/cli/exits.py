"""How a command or a stage fails: with a message and no traceback."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from coldpass.errors import Problem


def inert(text: str) -> str:
    """Text that cannot steer a terminal."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", lambda found: ascii(found[0])[1:-1], text)


def say(*lines: str) -> None:
    print(inert("\n".join(lines)), flush=True)


@contextmanager
def plainly() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        sys.exit(f"coldpass: {inert(str(problem))}")
    except OSError as error:
        sys.exit(inert(f"coldpass: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}."))
    except KeyboardInterrupt:
        sys.exit("coldpass: interrupted. The same command goes on from here.")
