"""Messages while calls are under way."""

import sys
from contextlib import suppress


def notice(text: str) -> None:
    """A terminal that has closed must not cost a reply."""
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)
