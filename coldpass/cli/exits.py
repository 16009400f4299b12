"""How a command or a stage ends: quickly, and if it fails, with a message and no traceback."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from coldpass.errors import Problem


def collect_seldom() -> None:
    """Most objects come from imports and last to the end, so to search them for garbage only takes time."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def inert(text: str) -> str:
    """Text that cannot steer a terminal."""
    from coldpass.report.text import visible

    return visible(text)


def say(*lines: str) -> None:
    if lines:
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
