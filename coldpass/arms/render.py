"""An arm's templates, filled in for a task: the signatures that the model sees, and the driver."""

import json
import re
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from coldpass.arms.arm import SIGNATURES, Arm, in_case, refuse_stub
from coldpass.arms.derived.definitions import signatures_file
from coldpass.arms.derived.literals import Speller
from coldpass.arms.modules import modules_of
from coldpass.corpus.types import Type
from coldpass.errors import Problem
from coldpass.records.files import Files
from coldpass.records.tasks import NeutralTask

if TYPE_CHECKING:
    import jinja2


def signatures(arm: Arm, task: NeutralTask) -> Files:
    owner = next((layer for layer in arm.chain if SIGNATURES in layer.files), None)
    modules = modules_of(arm, task)
    runner = arm.chain[-1]
    if owner is None and runner.config.syntax:
        speller = Speller(runner)
        return {module.file: signatures_file(speller, module, modules[:at]) for at, module in enumerate(modules)}
    if owner is None:
        raise Problem(f"arms/{arm.name}/{SIGNATURES} is missing. It shows the model a task's functions.")
    refuse_stub(f"arms/{owner.name}/{SIGNATURES}", owner.files[SIGNATURES])
    return {module.file: render(owner, SIGNATURES, module=module, modules=modules).strip("\n") for module in modules}


def render(arm: Arm, template: str, **values: object) -> str:
    types = {kind: text for layer in reversed(arm.chain) for kind, text in layer.config.types.items()}
    try:
        return _environment(tuple(arm.files.items()), tuple(types.items())).get_template(template).render(values)
    except Exception as error:  # A template is the user's code, and may raise anything.
        line = f":{error.lineno}" if hasattr(error, "lineno") else ""
        raise Problem(f"arms/{arm.name}/{template}{line}: {error}") from None


def _spell(types: dict[str, str], wanted: Type) -> str:
    if wanted.kind not in types and wanted.kind != "record":
        raise ValueError(f"the arm's `types` has no `{wanted.kind}`; add it there, or to `lacks`")
    inside = wanted.name or ", ".join(_spell(types, item) for item in wanted.items)
    return types.get(wanted.kind, "{}").replace("{}", inside, 1)


def _quoted(text: str, escape: str = "\\u{%x}") -> str:
    """A string literal in which all but plain ASCII is escaped, so that no value can become code."""
    return '"' + re.sub(r"[^A-Za-z0-9 _.,:;=+*/<>!?()\[\]-]", lambda match: escape % ord(match[0]), text) + '"'


@cache
def _environment(files: tuple[tuple[str, str], ...], types: tuple[tuple[str, str], ...]) -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.DictLoader(dict(files)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    filters: dict[str, Callable[..., str]] = {
        "type": partial(_spell, dict(types)),
        "quoted": _quoted,
        "json": json.dumps,
        "camel": partial(in_case, case="camel"),
        "pascal": partial(in_case, case="pascal"),
        "kebab": partial(in_case, case="kebab"),
    }
    environment.filters.update(filters)
    return environment
