"""The cap on a study's spending: reserve a call's worst case before sending it, settle after."""

import secrets
import threading
from typing import NamedTuple

from coldpass.errors import Problem
from coldpass.records.replies import Reply, Request
from coldpass.replies.spending import Spending, charge_for, sample_of
from coldpass.store.ledger import Charge
from coldpass.store.locks import Stopped

DEFAULT_USD = 5.0
REPLIES_WITHOUT_COST = 3
"""After so many, the server is taken never to report one, and calls no longer go one at a time."""


def dollars(usd: float) -> str:
    if usd >= 0.1 or usd == 0:
        return f"${usd:,.2f}"
    return f"${usd:.6f}".rstrip("0").ljust(len("$0.00"), "0")


class Reservation(NamedTuple):
    name: str
    request: Request
    worst: float


class Budget:
    """Whoever makes one holds the ledger's lock. A reservation that a killed run never settled counts as spent."""

    def __init__(self, spending: Spending, budget_usd: float | None) -> None:
        spending.open()
        self.spending = spending
        self.given = budget_usd is not None
        self.cap = DEFAULT_USD if budget_usd is None else budget_usd
        self.in_flight: dict[str, float] = {}
        """The room that each call holds."""
        self.replies = 0
        self.changed = threading.Condition()

    @property
    def left(self) -> float:
        return self.cap - self.spending.usd - sum(self.in_flight.values())

    def worst_case(self, request: Request) -> float:
        """Go by the prices, or by what replies have cost if that is more."""
        return max(self._priced(request), self.spending.most_usd)

    def room_for(self, request: Request) -> float:
        """Return what a call needs beside others: a provider that charges above the price may do so for all."""
        return max(self._priced(request) * self.spending.markup, self.spending.most_usd)

    def reserve(self, request: Request, stop: threading.Event) -> Reservation:
        """Wait while calls in flight may yet free enough, or show what a call costs."""
        with self.changed:
            self.changed.wait_for(lambda: stop.is_set() or not self.in_flight or self._fits_beside_others(request))
            if stop.is_set():
                raise Stopped
            reservation = Reservation(secrets.token_hex(8), request, self.worst_case(request))
            if reservation.worst:
                if reservation.worst > self.left:
                    raise self.reached(reservation.worst)
                self.spending.ledger.append([Charge(reservation.name, reservation.worst, sample_of(request))])
            self.in_flight[reservation.name] = self.room_for(request)
        return reservation

    def settle(self, reservation: Reservation, reply: Reply | None, *, billed: bool) -> None:
        name, request, worst = reservation
        charge = Charge(name, 0, sample_of(request), known=True)
        if billed:
            charge = charge_for(name, request, reply, worst, self.spending.prices)
        with self.changed:
            del self.in_flight[name]
            self.spending.count(charge)
            if reply:
                self.replies += 1
            self.changed.notify_all()
        if worst or charge.usd:
            self.spending.ledger.append([charge])

    def reached(self, worst: float) -> Problem:
        cap = f"budget_usd={self.cap:g}" if self.given else f"the default cap, budget_usd={self.cap:g}"
        return Problem(
            f"The run has reached {cap}: it has spent up to {dollars(self.spending.usd)} on its samples, earlier runs "
            f"included, and the next call could cost {dollars(worst)}. Give a higher budget_usd; `coldpass plan` "
            "estimates what is left to buy."
        )

    def _priced(self, request: Request) -> float:
        return self.spending.prices.worst_case(request, self.spending.most_output)

    def _fits_beside_others(self, request: Request) -> bool:
        if not self.spending.cost_shown and self.replies < REPLIES_WITHOUT_COST:
            return False
        room = self.room_for(request)
        return room == 0 or room <= self.left
