"""The composed config, as `params.yaml` holds it."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import yaml
from msgspec import Meta

from coldpass.arms.config import ArmConfig
from coldpass.corpus.files import Tier
from coldpass.corpus.parse import clean_bytes
from coldpass.corpus.schema import explain
from coldpass.corpus.seal import LITTER
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data
from coldpass.models.config import AnyModelConfig, own_settings
from coldpass.project.layout import Project
from coldpass.records.base import Settings
from coldpass.records.runs import MOST_REPAIR_ROUNDS, WEIGHTS, Weights
from coldpass.sandbox.policy import Count

T = TypeVar("T")

_QUOTE_IT = """DVC reads a name such as 0.10 as a number. Quote it: dvc exp run -S 'KEY="0.10"'"""


class JudgeConfig(Settings, frozen=True):
    jobs: Count | None = None
    scheduler: str | None = None


class Config(Settings, frozen=True):
    model: AnyModelConfig
    suite: str | Annotated[list[str], Meta(min_length=1)]
    conf: str
    arm: dict[str, ArmConfig] = {}
    card: dict[str, Any] = {}
    tiers: list[Tier] = []
    features: list[str] = []
    tasks: list[str] = []
    failed_in: str | None = None
    selected_from: str | None = None
    """What `failed_in` becomes once `coldpass run` has worked out its tasks and a trial."""
    n: Count = 3
    repair: Literal["error", "blind", "off"] = "error"
    repair_rounds: Annotated[int, Meta(ge=1, le=MOST_REPAIR_ROUNDS)] = 1
    trial: Annotated[int, Meta(ge=0, le=2**53)] = 0
    budget_usd: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    concurrency: Count = 8
    sandbox: Literal["landlock", "off"] = "landlock"
    judge: JudgeConfig = JudgeConfig()
    score: Weights = WEIGHTS

    @property
    def suites(self) -> list[str]:
        return [self.suite] if isinstance(self.suite, str) else sorted(set(self.suite))

    @property
    def most_attempts(self) -> int:
        return 1 if self.repair == "off" else 1 + self.repair_rounds


def conf_hash(root: Path) -> str:
    hashes = {}
    for path in (root / "conf").rglob("*.yaml"):
        if LITTER.isdisjoint(path.parts):
            hashes[path.relative_to(root).as_posix()] = hash_bytes(clean_bytes(path.read_bytes()))
    return hash_data(hashes)[:16]


def parse_config(data: dict[str, Any]) -> Config:
    data = dict(data)
    for key in ("repair", "sandbox"):  # YAML reads a bare `off` as false.
        if data.get(key) is False:
            data[key] = "off"
    for key in ("tiers", "features", "tasks"):
        data[key] = _as_list(data.get(key))
    if isinstance(data.get("model"), dict):
        data["model"] = own_settings(data["model"])
    arms = data.get("arm") or {}
    if "language" in arms:
        raise Problem("A file in conf/arm/ lacks its first line, `# @package arm.<its name>`.")
    data["arm"] = {name: parse_arm(name, arm) for name, arm in arms.items()}
    return _convert(data, Config, "The config", "configuration")


def _as_list(value: Any) -> list[Any]:
    if value is None or value == "":
        return []
    return value if isinstance(value, list) else [value]


def parse_arm(name: str, data: Any) -> ArmConfig:
    return _convert(data, ArmConfig, f"conf/arm/{name}.yaml", "languages")


def _convert(data: Any, kind: type[T], where: str, page: str) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause = explain(error, kind).replace("`$.", "`")
        if re.match(r"Expected `str[^`]*`, got `(int|float|bool)`", cause) and "choices" not in cause:
            cause += f". {_QUOTE_IT}"
        raise Problem(f"{where}: {cause}. See docs/{page}.md.") from None


def _restore_whole_numbers(data: dict[str, Any], root: Path) -> None:
    """`dvc exp run -S suite=2024` writes a number. Its digits are the name, unless `20_24` could have been typed."""

    def restore(value: Any) -> Any:
        if type(value) is not int:
            return value
        names = {path.name for pattern in ("corpus/*/", "corpus/*/*/") for path in root.glob(pattern)}
        spellings = {name for name in names if re.sub("[_+]", "", name) == str(value)}
        return str(value) if spellings <= {str(value)} else value

    data["suite"] = restore(data.get("suite"))
    data["tasks"] = [restore(task) for task in _as_list(data.get("tasks"))]


def read_params(project: Project) -> Config:
    advice = "Run `coldpass run` with your overrides, or `dvc exp run`: `dvc repro` alone never reads conf/."
    try:
        data = yaml.load((project.root / "params.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    except (FileNotFoundError, yaml.YAMLError) as error:
        raise Problem(f"params.yaml cannot be read: {error}. {advice}") from None
    if not isinstance(data, dict):
        raise Problem("params.yaml holds no config. Run `coldpass run` to write it.")
    if str(data.get("conf")) != conf_hash(project.root):
        raise Problem(f"conf/ has changed since params.yaml was composed. {advice}")
    if data.get("failed_in") is not None:
        raise Problem("Only `coldpass run` can work out the tasks of `failed_in`. Use that in place of DVC's commands.")
    _restore_whole_numbers(data, project.root)
    return parse_config(data)
