"""What users write in `suite.yaml`, `task.yaml` and `vectors.json`."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta

from coldpass.records.base import Settings
from coldpass.records.tasks import Check, Function

Tier = Literal["S", "M", "L", "XL"]
Feature = Annotated[str, Meta(pattern=r"^[a-z0-9]+([-_ ][a-z0-9]+)*\Z", max_length=40)]

FEATURES = {
    "text": "searching, splitting and changing text",
    "formatting": "building padded or laid-out text",
    "parsing": "reading structure out of text",
    "lists": "building, filtering and walking lists",
    "maps": "looking up, counting and grouping by key",
    "sets": "membership and duplicates",
    "sorting": "ordering by keys, with ties",
    "records": "values with named fields",
    "optionals": "values that may be absent",
    "errors": "rejecting bad input",
    "recursion": "trees and nested structure",
    "state": "a simulation or a state machine over steps",
    "integer-edges": "large values, negative division and wrap-around",
    "floats": "arithmetic on floats",
    "bits": "masks, shifts and bytes",
    "modules": "several files that use each other",
}
"""Those of the bundled suites. A user's task may name any other."""


class SuiteFile(Settings, frozen=True):
    role: Literal["working", "heldout"] = "working"
    signatures: bool = True
    public: bool = False
    """Its tasks are on the web, so models have probably seen them in training."""
    format: int = 1


class TaskFile(Settings, frozen=True):
    tier: Tier
    category: str
    features: list[Feature] = []
    kind: Literal["neutral", "native", "project"] | None = None
    aliases: list[str] = []
    prompt: str = ""
    records: dict[str, dict[str, str]] = {}
    functions: list[Function] = []
    tolerance: Annotated[float, Meta(ge=0, lt=1)] = 1e-6
    relative_tolerance: Annotated[float, Meta(ge=0, lt=1)] | None = None
    arm: str = ""
    files: list[str] = []
    defines: list[str] = []
    setup: list[str] = []
    checks: list[Check] = []
    protect: list[str] = []
    defect: str = ""
    source: str = ""
    licence: str = ""
    credit: str = ""
    format: int = 1


class VectorLine(Settings, frozen=True):
    args: list[Any]
    call: str | None = None
    expect: Any = UNSET
    rejects: bool = False
