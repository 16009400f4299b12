"""Keep a name as the text that was typed, where YAML and Hydra would read `0.10` as the number 0.1.

The types of `Config` say which settings are text.
"""

import io
import re
import shlex
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from hydra._internal.core_plugins import file_config_source
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override, Quote, QuotedString
from hydra.errors import HydraException
from hydra.plugins.config_source import ConfigLoadError, ConfigResult
from msgspec import inspect
from omegaconf import OmegaConf
from omegaconf._utils import get_yaml_loader

from coldpass.corpus.parse import parse_text
from coldpass.corpus.schema import Types, allows, key_types, types_at, types_of
from coldpass.errors import Problem
from coldpass.project.config import Config

GROUPS = ("model", "arm", "card", "experiment")

_GROUP_CHOICE = str | list[str] | None
_DEFAULTS_LIST = list[str | dict[str, _GROUP_CHOICE]]
_ABOVE_THE_HEADER = re.compile(r"\A(?:(?:---|#(?![ \t]*@package\b).*)?[ \t]*\n)++(?=#[ \t]*@package\b)")
_LIST_ITEM = re.compile(r"""\s*((?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\$\{[^}]*\}|\\.|[^,])+)""")


class FileConfigSource(file_config_source.FileConfigSource):
    """Reads conf/ for Hydra. It has the name of Hydra's own class, or Hydra would refuse it as a second one."""

    def load_config(self, config_path: str) -> ConfigResult:
        name = self._normalize_file_name(config_path)
        path = Path(self.path, name)
        if not path.exists():
            raise ConfigLoadError(f"Config not found : {path}")
        text = parse_text(path.read_bytes(), f"conf/{name}")
        # Hydra looks for `# @package` on the first line only, where people put `---` or a comment.
        header = self._get_header_dict(_ABOVE_THE_HEADER.sub("", text))
        package = header["package"] or ".".join(PurePosixPath(name).parent.parts)
        config = parse_conf(text, f"conf/{name}", package)
        return ConfigResult(provider=self.provider, path=self.full_path(), config=config, header=header)


def parse_conf(text: str, where: str, package: str) -> Any:
    """One file of conf/, whose keys go under `package`, such as `arm.go`."""
    steps = [step for step in package.split(".") if step not in ("", "_global_")]
    stream = io.StringIO(text)
    stream.name = where  # YAML's errors cite it.
    loader = get_yaml_loader()(stream)
    node = loader.get_single_node()
    if node is None or node.value == "":
        return OmegaConf.create()
    if not isinstance(node, yaml.MappingNode):
        raise Problem(f"{where} must hold settings, each as `KEY: VALUE`. See docs/configuration.md.")
    node = _keep_text(node, types_at(types_of(Config), steps))
    for position, (key, value) in enumerate(node.value):
        if key.value == "defaults":
            node.value[position] = (key, _keep_text(value, types_of(_DEFAULTS_LIST)))
    return OmegaConf.create(loader.construct_document(node))


def _keep_text(node: yaml.Node, types: Types) -> yaml.Node:
    """A copy, since an anchor may put one node in places of different types."""
    if not types:
        return node
    if isinstance(node, yaml.SequenceNode):
        items = [_keep_text(item, types_at(types, ["[]"])) for item in node.value]
        return yaml.SequenceNode(node.tag, items, node.start_mark, node.end_mark)
    if isinstance(node, yaml.MappingNode):
        pairs = []
        for key, value in node.value:
            value_types = types if key.value == "<<" else types_at(types, [key.value])
            pairs.append((_keep_text(key, key_types(types)), _keep_text(value, value_types)))
        return yaml.MappingNode(node.tag, pairs, node.start_mark, node.end_mark)
    if node.tag.endswith((":int", ":float", ":bool")) and _is_text(node.value, types):
        return yaml.ScalarNode("tag:yaml.org,2002:str", node.value, node.start_mark, node.end_mark)
    return node


def _is_text(typed: str, types: Types) -> bool:
    """Whether a scalar is text in a place of these types. One item may stand for a list."""
    if allows(types, inspect.ListType):
        return _is_text(typed, types_at(types, ["[]"]))
    if allows(types, inspect.IntType) and re.fullmatch(r"0|-?[1-9][0-9]*", typed):
        return False
    if allows(types, inspect.IntType) and allows(types, inspect.DictType):
        return False  # Such as model.thinking, which is no name.
    return allows(types, inspect.StrType)


def quote_override(override: str) -> str:
    """The override in Hydra's grammar, with quotes around text that Hydra would misread or refuse."""
    key, _, value = override.partition("=")
    setting = key.lstrip("+~")
    types = types_at(types_of(Config), setting.split("."))
    if setting in GROUPS:
        types = types_of(_GROUP_CHOICE)
    is_list = allows(types, inspect.ListType)
    item_types = types_at(types, ["[]"])
    if is_list and allows(item_types, inspect.StrType) and value.startswith("[") and value.endswith("]"):
        items = _LIST_ITEM.findall(value[1:-1].strip())
        quoted = [_quote(item.strip(), item_types) for item in items]
        result = f"{key}=[{','.join(quoted)}]"
    elif not value or (is_list and ("," in value or value.startswith("["))):
        result = override
    else:
        result = f"{key}={_quote(value, types)}"
    if _parse(result) is None:
        example = shlex.quote(f"{key}={QuotedString(value, Quote.double).with_quotes()}")
        raise Problem(f"The override {override} is not in Hydra's grammar. If its value is text, quote it: {example}")
    return result


def _quote(typed: str, types: Types) -> str:
    if not _is_text(typed, types) or typed.startswith(("'", '"')):
        return typed
    parsed = _parse(f"key={typed}")
    if parsed and not parsed.is_sweep_override() and isinstance(parsed.value(), str | None):
        return typed
    return QuotedString(typed, Quote.single).with_quotes()


def _parse(override: str) -> Override | None:
    try:
        return OverridesParser.create().parse_overrides([override])[0]
    except HydraException:
        return None
