"""What calls have cost, or may have, over all runs that share a store."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_bytes
from coldpass.records.base import FORMAT, Record, decode_stored


class Charge(Record, frozen=True):
    charge: str
    """Names one try of one call. Its last entry counts: first the worst case, then the cost."""
    usd: float
    sample: str = ""
    """The key of the sample's first request."""
    known: bool = False
    """`usd` is what the call cost, and not its worst case."""
    output: int = 0
    """The tokens of output that were billed."""
    markup: float = 1.0
    """The cost that the provider reported, as a multiple of the tokens' price."""
    carried: bool = False
    """The reply was in the store before the ledger was opened."""


class _Line(Charge, frozen=True, kw_only=True):
    format: int


class Ledger:
    """A ledger is only appended to, one whole line at a time."""

    def __init__(self, store: Path, name: str) -> None:
        self.path = store / "ledgers" / f"{hash_bytes(name.encode())}.jsonl"

    def read(self) -> dict[str, Charge]:
        """Return the last entry of each charge."""
        if not self.path.exists():
            return {}
        charges: dict[str, Charge] = {}
        for line in self.path.read_bytes().splitlines():
            # A full disk may cut a line short. Then its call was never sent, or its worst case still stands.
            if not line.endswith(b"}"):
                continue
            try:
                entry = decode_stored(line, _Line, self.path)
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise Problem(
                    f"The ledger {self.path} is damaged. Delete it to count only what the stored replies cost."
                ) from None
            charges[entry.charge] = entry
        return charges

    def charges(self) -> dict[str, float]:
        return {name: charge.usd for name, charge in self.read().items()}

    def open_with(self, charges: Iterable[Charge]) -> None:
        with replacing(self.path) as file:
            file.write(_lines(charges))

    def enter(self, name: str, usd: float) -> None:
        self.append([Charge(name, usd)])

    def append(self, charges: Iterable[Charge]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(_lines(charges))


def _lines(charges: Iterable[Charge]) -> bytes:
    lines = (_Line(**msgspec.structs.asdict(charge), format=FORMAT) for charge in charges)
    return b"".join(b"\n" + msgspec.json.encode(line) for line in lines)
