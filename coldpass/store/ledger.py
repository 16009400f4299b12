"""What a run has spent, or may have, over all its stages and resumptions."""

from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.records import FORMAT, Record, decode_stored


class _Entry(Record, frozen=True):
    format: int
    charge: str
    """Names one try of one call, or one batch. Its last entry counts: first the worst case, then the cost."""
    usd: float


class Ledger:
    """Only appended to, one whole line at a time."""

    def __init__(self, store: Path, run_id: str) -> None:
        self.path = store / "ledgers" / f"{hash_bytes(run_id.encode())}.jsonl"

    def charges(self) -> dict[str, float]:
        lines = self.path.read_bytes().splitlines() if self.path.exists() else []
        charges = {}
        for line in lines:
            # A full disk may cut a line short. Then its call was never sent, or its worst case still stands.
            if line.endswith(b"}"):
                try:
                    entry = decode_stored(line, _Entry, self.path)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    raise Problem(f"The ledger {self.path} is damaged. Delete it to count from $0 again.") from None
                charges[entry.charge] = entry.usd
        return charges

    def enter(self, charge: str, usd: float) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(_Entry(FORMAT, charge, usd)))
