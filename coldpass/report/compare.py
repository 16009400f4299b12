"""What differs between the set-ups of two runs: model, settings, tasks, cards and arms."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from coldpass.measures.compare.moved import paired_cells
from coldpass.records.runs import ArmFacts, Run
from coldpass.report.text import listed

_MOST_NAMES = 20


class Unequal(NamedTuple):
    """A place at which two trees differ. A value that is absent is `...`."""

    key: str
    old: Any
    new: Any


def unequal(old: Any, new: Any, key: str = "") -> Iterator[Unequal]:
    """Yield each dotted key at which two trees differ."""
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old):
        old = dict(enumerate(old))
        new = dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            inner_key = f"{key}.{name}".removeprefix(".")
            yield from unequal(old.get(name, ...), new.get(name, ...), inner_key)
    elif old != new:
        yield Unequal(key, old, new)


def changes(old: Run, new: Run) -> list[str]:
    """List the differences as lines of text."""
    lines = []
    for key, was, now in unequal(_settings(old), _settings(new)):
        lines.append(f"{key}: {_shown(was)} → {_shown(now)}")
    lines += _member_changes("tasks", _questions(old), _questions(new))
    lines += _member_changes("cells", _cell_names(old), _cell_names(new))
    pairs = paired_cells(old, new)
    for old_cell, new_cell in pairs:
        if old_cell.card_hash != new_cell.card_hash:
            lines.append(f"card of {new_cell.name}: {old_cell.card_hash[:12]} → {new_cell.card_hash[:12]}")
    for old_cell, new_cell in pairs:
        lines += _member_changes(f"files of {new_cell.name}", old_cell.files, new_cell.files)
    return lines + arm_changes(old.arms, new.arms)


def arm_changes(old: Mapping[str, ArmFacts], new: Mapping[str, ArmFacts]) -> list[str]:
    lines = []
    for name, was in old.items():
        if name not in new:
            continue
        now = new[name]
        if was.fingerprint != now.fingerprint:
            lines.append(f"toolchain of {name}: {_toolchain(was)} → {_toolchain(now)}")
        parts = [*unequal(was.config, now.config, "arm"), *unequal(was.files, now.files)]
        if parts:
            lines.append(f"arm {name}: {', '.join(part.key for part in parts)}")
    return lines


def _settings(run: Run) -> dict[str, Any]:
    return {
        "model": {"provider": run.provider, "id": run.model, "source": run.source, **run.settings},
        "suite": run.suite,
        "n": run.n,
        "trial": run.trial,
        "repair": run.repair,
        "repair_rounds": run.repair_rounds,
        "sandbox": run.sandbox,
        "coldpass": run.coldpass,
    }


def _questions(run: Run) -> dict[str, str]:
    return {task.id: task.question for task in run.covered}


def _cell_names(run: Run) -> dict[str, None]:
    return dict.fromkeys(cell.name for cell in run.cells)


def _shown(value: Any) -> str:
    return "not set" if value is ... else str(value)


def _toolchain(arm: ArmFacts) -> str:
    return f"{arm.version} ({arm.fingerprint[:12]})".lstrip()


def _member_changes(kind: str, old: Mapping[str, str | None], new: Mapping[str, str | None]) -> list[str]:
    groups = {
        "changed": [name for name in old if name in new and old[name] != new[name]],
        "only in the first": [name for name in old if name not in new],
        "only in the second": [name for name in new if name not in old],
    }
    return [f"{kind} {how}: {listed(names, _MOST_NAMES)}" for how, names in groups.items() if names]
