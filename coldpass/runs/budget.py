"""The cap on a run's spending: reserve a call's worst case before sending it, settle after."""

import secrets
import threading

from coldpass.errors import Problem
from coldpass.store.ledger import Ledger
from coldpass.store.locks import Stopped

DEFAULT_USD = 5.0


def dollars(usd: float) -> str:
    return f"${usd:,.2f}" if usd >= 0.1 or usd == 0 else f"${usd:.6f}".rstrip("0").ljust(5, "0")


class Budget:
    """Whoever makes one holds the run's lock. A reservation that a killed run never settled counts as spent."""

    def __init__(self, ledger: Ledger, budget_usd: float | None) -> None:
        self.ledger = ledger
        self.given = budget_usd is not None
        self.cap = DEFAULT_USD if budget_usd is None else budget_usd
        self.spent = sum(ledger.charges().values())
        self.reserved: dict[str, float] = {}
        self.changed = threading.Condition()

    @property
    def left(self) -> float:
        return self.cap - self.spent - sum(self.reserved.values())

    def reserve(self, worst: float, stop: threading.Event) -> str:
        """Wait while calls in flight may yet free enough. Return the name under which to settle."""
        charge = secrets.token_hex(8)
        if worst == 0:
            return charge
        with self.changed:
            self.changed.wait_for(lambda: worst <= self.left or not self.reserved or stop.is_set())
            if stop.is_set():
                raise Stopped
            if not worst <= self.left:
                raise self.reached(worst)
            self.reserved[charge] = worst
        try:
            self.ledger.enter(charge, worst)
        except OSError:
            self._release(charge, 0)
            raise
        return charge

    def settle(self, charge: str, usd: float) -> None:
        if charge in self.reserved:
            self._release(charge, usd)
            self.ledger.enter(charge, usd)

    def reached(self, worst: float) -> Problem:
        cap = f"budget_usd={self.cap:g}" if self.given else f"the default cap, budget_usd={self.cap:g}"
        return Problem(
            f"The run has reached {cap}: it has spent up to {dollars(self.spent)}, and the next call could cost "
            f"{dollars(worst)}. Give a higher budget_usd; `coldpass plan` estimates what is left to buy."
        )

    def _release(self, charge: str, usd: float) -> None:
        with self.changed:
            del self.reserved[charge]
            self.spent += usd
            self.changed.notify_all()
