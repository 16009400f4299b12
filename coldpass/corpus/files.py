"""What users write in `suite.yaml`, `task.yaml` and `vectors.json`."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta

from coldpass.records.base import Settings
from coldpass.records.tasks import Check, Function

Tier = Literal["S", "M", "L", "XL"]


class SuiteFile(Settings, frozen=True):
    role: Literal["working", "heldout"] = "working"
    signatures: bool = True
    public: bool = False
    """Its tasks are on the web, so models have probably seen them in training."""
    format: int = 1


class TaskFile(Settings, frozen=True):
    tier: Tier
    category: str
    features: list[str] = []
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
