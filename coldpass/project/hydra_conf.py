"""All that needs Hydra, which takes long to import and to run."""

import difflib
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra._internal.sources_registry import SourcesRegistry
from hydra.core.config_store import ConfigStore
from hydra.errors import HydraException, MissingConfigException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from coldpass.errors import Problem
from coldpass.models.keys.secrets import refuse_secrets_in
from coldpass.project.as_typed import GROUPS, FileConfigSource, quote_override
from coldpass.project.config import conf_hash
from coldpass.project.layout import Project

_PLAIN = "model.command="


def register(project: Project) -> None:
    """Give Hydra our reader of conf/, the hash of conf/, and a `card` option for each cards/<arm>.<name>.md."""
    root = project.root
    SourcesRegistry.instance().types["file"] = FileConfigSource

    def checked_hash(_root_: DictConfig) -> str:
        # This is the only code of ours that `dvc exp run` calls before it writes params.yaml and commits it.
        refuse_secrets_in(_all_but_the_hash(_root_))
        return conf_hash(root)

    OmegaConf.register_new_resolver("conf_hash", checked_hash, replace=True)
    for name in _named_cards(project):
        # The name is a key and no part of the package, where a dot in it would nest.
        node = {name: {"about": f"The file cards/<arm>.{name}.md"}}
        ConfigStore.instance().store(group="card", name=name, node=node, package="card")


def _all_but_the_hash(config: DictConfig) -> dict[str, Any]:
    data = {}
    for key in config:
        if key != "conf":
            # What cannot be resolved is reported when the whole config is.
            with suppress(OmegaConfBaseException):
                value = config[key]
                data[str(key)] = OmegaConf.to_container(value, resolve=True) if OmegaConf.is_config(value) else value
    return data


def _named_cards(project: Project) -> set[str]:
    return {path.stem.partition(".")[2] for path in project.root.glob("cards/[!.]*.*.md")}


def compose_data(project: Project, overrides: Sequence[str]) -> Any:
    register(project)
    plain = [override for override in overrides if override.startswith(_PLAIN)]
    others = [override for override in overrides if override not in plain]
    for override in others:
        _check_choice(project, override)
    others = [quote_override(override) for override in others]
    try:
        with warnings.catch_warnings(), hydra.initialize_config_dir(str(project.root / "conf"), version_base=None):
            warnings.simplefilter("ignore")
            composed = hydra.compose("config", others)
        data: Any = OmegaConf.to_container(composed, resolve=True, throw_on_missing=True)
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, UnicodeDecodeError, ValueError) as error:
        raise Problem(_explain(project, error, others)) from None
    if plain:
        data["model"]["command"] = plain[-1].removeprefix(_PLAIN)
    if any(override.lstrip("+").startswith("model.path=") for override in others):
        data["model"]["path"] = _from_working_folder(project, data["model"]["path"])
    return data


def _from_working_folder(project: Project, path: Any) -> Any:
    """A path is typed from where the user stands, but the stages run in the project's root."""
    here = Path.cwd()
    if project.root in here.parents and isinstance(path, str) and path and not path.startswith("~"):
        return str(here / path)
    return path


def dump_params(data: Any) -> str:
    return str(yaml.dump(data, Dumper=_dumper(), default_flow_style=False, allow_unicode=True, sort_keys=False))


def _dumper() -> Any:
    """OmegaConf's own, so that the bytes are those that DVC writes. `to_yaml` would read `${` in a plain command."""
    from omegaconf._utils import get_omega_conf_dumper

    return get_omega_conf_dumper()


def _check_choice(project: Project, override: str) -> None:
    group, equals, value = override.partition("=")
    if not equals and not override.startswith("~"):
        raise Problem("An override is KEY=VALUE, such as n=1 or 'arm=[python,starlark]', with no space around the `=`.")
    if group in GROUPS:
        options = {path.stem for path in project.root.glob(f"conf/{group}/*.yaml")}
        options |= _named_cards(project) if group == "card" else set()
        for choice in re.findall(r"[^\[\],\s'\"]+", value):
            if choice not in options and choice != "null":
                raise Problem(f"There is no {group} named {choice}. conf/{group}/ has: {', '.join(sorted(options))}.")


def _explain(project: Project, error: Exception, overrides: list[str]) -> str:
    if refused := re.match(r"Problem raised while resolving interpolation: (.*)", str(error)):
        return refused[1]
    if unknown := re.match(r"Could not override '([^']+)'", str(error)):
        groups = [override for override in overrides if override.partition("=")[0] in GROUPS]
        with hydra.initialize_config_dir(str(project.root / "conf"), version_base=None):
            keys = [*GROUPS, *_keys(hydra.compose("config", groups))]
        near = difflib.get_close_matches(unknown[1], keys, 1)
        hint = f"Did you mean `{near[0]}`?" if near else "See docs/configuration.md."
        return f"There is no setting `{unknown[1]}` in this config. {hint} (A `+` in front adds a key.)"
    text = str(error).partition("\nSee http")[0].partition("\nConfig search path")[0].strip()
    if isinstance(error, MissingConfigException | OmegaConfBaseException | yaml.YAMLError | UnicodeDecodeError):
        return f"conf/ cannot be composed: {text}"
    return f"The overrides cannot be applied: {text}{f' ({error.__cause__})' if not text else ''}"


def _keys(config: DictConfig, prefix: str = "") -> list[str]:
    keys = []
    for key, value in config.items_ex(resolve=False):
        name = prefix + str(key)
        keys += [name, *(_keys(value, f"{name}.") if isinstance(value, DictConfig) else ())]
    return keys
