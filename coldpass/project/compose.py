"""Compose conf/ and overrides with Hydra, as `dvc exp run` does."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from coldpass.arms.arm import Arm
from coldpass.arms.fingerprint import stamp_tree
from coldpass.arms.toolchain import install
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_data
from coldpass.models.keys.secrets import refuse_secrets, refuse_secrets_in
from coldpass.project.code import code_hash
from coldpass.project.config import Config, parse_config
from coldpass.project.layout import Project
from coldpass.project.load import arm_names, load_arms
from coldpass.project.release import require_upgraded

_LAST_COMPOSED = ".dvc/tmp/coldpass-composed"
"""A line with the key of the last composition, and then its text."""
_REACHES_OUT = re.compile(
    r"""\$\{(?!conf_hash:\})                    # An interpolation can read the environment.
    | searchpath                              # These three can lead Hydra to files outside conf/.
    | defaults:(?:.|\n[\s\#-])*\.\./
    | \A[^\n=]*=.*\.\./""",
    re.VERBOSE,
)


def register(project: Project | None = None) -> None:
    """Prepare Hydra for a project's conf/."""
    from coldpass.project import hydra_conf

    if project := project or Project.near():
        hydra_conf.register(project)


def compose(project: Project, overrides: Sequence[str], settled: Mapping[str, Any] = {}) -> tuple[Config, str]:
    """The config, and its text for params.yaml.

    `settled` holds values for KEY or model.KEY that go in as they are: Hydra would fill `${...}` from the environment.
    """
    require_upgraded(project)
    key = None if settled else _key_of(project, overrides)
    if key and (text := _recall(project, key)):
        data = yaml.load(text, Loader=yaml.CSafeLoader)
        refuse_secrets_in(data)
        return _checked(project, data, text), text

    from coldpass.project.hydra_conf import compose_data, dump_params

    data = compose_data(project, overrides)
    for name, value in settled.items():
        (data["model"] if name.startswith("model.") else data)[name.removeprefix("model.")] = value
    text = dump_params(data)
    config = _checked(project, data, text)
    if key and key == _key_of(project, overrides):
        # Without it, the next command is only slower.
        with suppress(OSError), replacing(project.root / _LAST_COMPOSED) as file:
            file.write(f"{key}\n{text}".encode())
    return config, text


def _checked(project: Project, data: Any, text: str) -> Config:
    config = parse_config(data)
    for name in config.arm:
        if not (project.root / f"conf/arm/{name}.yaml").exists():
            raise Problem(f"A file in conf/arm/ says `# @package arm.{name}`, which must be the file's own name.")
    refuse_secrets(config.model, text)
    return config


def _key_of(project: Project, overrides: Sequence[str]) -> str | None:
    """The hash of all that a composition depends on, or None where that cannot be known or kept."""
    if not (project.root / _LAST_COMPOSED).parent.is_dir():
        return None
    conf = project.root / "conf"
    try:
        paths = [Path(folder, name) for folder, _, names in os.walk(conf, followlinks=True) for name in names]
        texts = [path.read_text(encoding="utf-8") for path in sorted(paths) if path.suffix == ".yaml"]
        if any(map(_REACHES_OUT.search, [*texts, *overrides])):
            return None
        cards = sorted(path.name for path in project.root.glob("cards/*"))
        code = code_hash("project", "models", "arms", "corpus")
        return hash_data([texts, stamp_tree(conf, ()), list(overrides), cards, str(Path.cwd()), code])
    except (OSError, UnicodeError, TypeError):  # Composing will name a file or an override that is not text.
        return None


def _recall(project: Project, key: str) -> str | None:
    with suppress(OSError, UnicodeError):
        known, _, text = (project.root / _LAST_COMPOSED).read_bytes().decode().partition("\n")
        if known == key:
            return text
    return None


def local_arms(project: Project, names: Sequence[str], overrides: Sequence[str]) -> tuple[Config, dict[str, Arm]]:
    """Installed, and from this project's conf/ alone."""
    if unknown := [name for name in names if name not in arm_names(project)]:
        raise Problem(
            f"This project has no arm named {', '.join(unknown)}, and a run's own commands are never run. "
            f"Add conf/arm/{unknown[0]}.yaml and arms/{unknown[0]}/ from a source that you trust."
        )
    config = compose(project, [f"arm=[{','.join(names)}]", *overrides])[0]
    arms = load_arms(project, config, names)
    for arm in arms.values():
        install(arm, project.home)
    return config, arms


def default_params(project: Project) -> str:
    """The text for params.yaml, even while an arm is not filled in."""
    from coldpass.project.hydra_conf import compose_data, dump_params

    return dump_params(compose_data(project, []))
