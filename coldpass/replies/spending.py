"""What a study has spent: the charges for its samples, whichever run made the calls."""

import copy
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from coldpass.hashing import hash_data
from coldpass.models.price import Prices, reported_cost
from coldpass.records.replies import Reply, Request
from coldpass.runs.study import Study
from coldpass.store.ledger import Charge, Ledger
from coldpass.store.replies import ReplyStore


class Scope(NamedTuple):
    """What counts towards one cap."""

    run_ids: list[str]
    """A store may also hold a ledger for each run, whose charges name no sample."""
    samples: Container[str] | None = None
    """The keys of the first requests. None stands for every sample."""


def scope_of(study: Study) -> Scope:
    run_ids = []
    for n in range(1, study.config.n + 1):
        narrower = copy.copy(study)
        narrower.config = replace(study.config, n=n)
        vars(narrower).pop("asked", None)  # The cached value.
        run_ids.append(narrower.asked)
    return Scope(run_ids, {request.key for _, _, request in study.first_requests()})


def sample_of(request: Request) -> str:
    """Return the key of the sample's first request."""
    workspace = request.workspace
    if workspace:
        workspace = replace(workspace, after="")
    return replace(request, messages=request.messages[:2], attempt=1, workspace=workspace).key


def ledger_name(request: Request) -> str:
    """All studies that can share a reply share a ledger."""
    return hash_data([request.source, request.model, request.settings, request.trial])


def charge_for(name: str, request: Request, reply: Reply | None, worst: float, prices: Prices) -> Charge:
    """A call whose cost nobody reported counts at its worst case."""
    if reply is None or reply.cost_usd is None:
        return Charge(name, worst, sample_of(request))
    output = reply.usage.output or 0
    # A stored reply may be booked by its tokens although its usage reports a cost.
    usd = reported_cost(reply.raw_usage or {}) or reply.cost_usd
    return Charge(name, usd, sample_of(request), known=True, output=output, markup=prices.markup(reply))


class Spending:
    """A ledger as one study sees it."""

    def __init__(self, store: Path, request: Request, prices: Prices, scope: Scope) -> None:
        """`request` is any request of the study."""
        self.prices = prices
        self.scope = scope
        self.ledger = Ledger(store, ledger_name(request))
        self.known_usd = 0.0
        self.carried_usd = 0.0
        self.unknown: list[float] = []
        """The worst case of each call whose cost is not known."""
        self.in_run_ledgers = 0.0
        for run_id in scope.run_ids:
            self.in_run_ledgers += sum(Ledger(store, run_id).charges().values())
        self.cost_shown = False
        self.most_output = 0
        self.most_usd = 0.0
        self.markup = 1.0

        self.opening: list[Charge] = []
        if not self.ledger.path.exists() and not prices.free:
            self.opening = list(_carried(store, ledger_name(request), prices))
        for charge in self.opening or self.ledger.read().values():
            self.count(charge)

    @property
    def usd(self) -> float:
        # Where replies cost more than their worst case, so may the calls that broke off.
        unknown = sum(max(worst, self.most_usd) for worst in self.unknown)
        # The runs' own ledgers and the carried replies are two counts of the same calls, and each can lack some.
        return self.known_usd + unknown + max(self.carried_usd, self.in_run_ledgers)

    def count(self, charge: Charge) -> None:
        if charge.known and (charge.usd or charge.output):
            self.cost_shown = True
            self.most_output = max(self.most_output, charge.output)
            self.markup = max(self.markup, charge.markup)
            # Another study's longer prompts say nothing of this one's cost.
            if self._in_scope(charge) or charge.markup > 1:
                self.most_usd = max(self.most_usd, charge.usd)
        if not self._in_scope(charge):
            return
        if charge.carried:
            self.carried_usd += charge.usd
        elif charge.known:
            self.known_usd += charge.usd
        else:
            self.unknown.append(charge.usd)

    def open(self) -> None:
        """Call this before the first charge is written, with the ledger's lock held."""
        if self.opening:
            self.ledger.open_with(self.opening)

    def _in_scope(self, charge: Charge) -> bool:
        return self.scope.samples is None or charge.sample in self.scope.samples


def _carried(store: Path, name: str, prices: Prices) -> Iterator[Charge]:
    for reply in ReplyStore(store).readable():
        if ledger_name(reply.request) == name:
            charge = charge_for(reply.key, reply.request, reply, prices.worst_case(reply.request), prices)
            yield replace(charge, carried=True)
