"""The composed config, as `params.yaml` holds it."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import yaml
from msgspec import Meta

from coldpass.arms.config import ArmConfig
from coldpass.corpus.load import Tier
from coldpass.corpus.seal import LITTER
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data
from coldpass.models.config import ModelConfig
from coldpass.records import WEIGHTS, Settings, Weights
from coldpass.runs.project import Project
from coldpass.sandbox.policy import Count

T = TypeVar("T")


class JudgeConfig(Settings, frozen=True):
    jobs: Count | None = None
    scheduler: str | None = None


class Config(Settings, frozen=True):
    model: ModelConfig
    suite: str
    conf: str
    arm: dict[str, ArmConfig] = {}
    card: dict[str, Any] = {}
    tiers: list[Tier] = []
    tasks: list[str] = []
    failed_in: str | None = None
    selected_from: str | None = None
    """What `failed_in` becomes once `coldpass run` has worked out its tasks and a trial."""
    n: Count = 3
    repair: Literal["error", "blind", "off"] = "error"
    trial: Annotated[int, Meta(ge=0, le=2**53)] = 0
    budget_usd: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    concurrency: Count = 8
    sandbox: Literal["landlock", "off"] = "landlock"
    judge: JudgeConfig = JudgeConfig()
    score: Weights = WEIGHTS


def conf_hash(root: Path) -> str:
    files = [path for path in (root / "conf").rglob("*.yaml") if LITTER.isdisjoint(path.parts)]
    return hash_data({path.relative_to(root).as_posix(): hash_bytes(path.read_bytes()) for path in files})[:16]


def parse_config(data: Any) -> Config:
    if not isinstance(data, dict):
        raise Problem("params.yaml holds no config. Run `coldpass run` to write it.")
    data = dict(data)
    for key in ("repair", "sandbox"):  # YAML reads a bare `off` as false.
        if data.get(key) is False:
            data[key] = "off"
    for key in ("tiers", "tasks"):
        chosen = data.get(key) or []
        data[key] = [str(one) for one in (chosen if isinstance(chosen, list) else [chosen])]
    for key in ("suite", "failed_in"):
        if isinstance(data.get(key), int | float):
            data[key] = str(data[key])
    arms = data.get("arm") or {}
    if "language" in arms:
        raise Problem("A file in conf/arm/ lacks its first line, `# @package arm.<its name>`.")
    data["arm"] = {name: parse_arm(name, arm) for name, arm in arms.items()}
    return _convert(data, Config, "The config", "configuration")


def parse_arm(name: str, data: Any) -> ArmConfig:
    return _convert(data, ArmConfig, f"conf/arm/{name}.yaml", "languages")


def _convert(data: Any, kind: type[T], where: str, page: str) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Problem(f"{where}: {str(error).replace('`$.', '`')}. See docs/{page}.md.") from None


def read_params(project: Project) -> Config:
    advice = "Run `coldpass run` with your overrides, or `dvc exp run`: `dvc repro` alone never reads conf/."
    try:
        data = yaml.load((project.root / "params.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    except (FileNotFoundError, yaml.YAMLError) as error:
        raise Problem(f"params.yaml cannot be read: {error}. {advice}") from None
    if isinstance(data, dict) and str(data.get("conf")) != conf_hash(project.root):
        raise Problem(f"conf/ has changed since params.yaml was composed. {advice}")
    config = parse_config(data)
    if config.failed_in is not None:
        raise Problem("Only `coldpass run` can work out the tasks of `failed_in`. Use that in place of DVC's commands.")
    return config
