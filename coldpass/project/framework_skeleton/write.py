"""`init --framework`: a toy framework with one task, for its owner to replace piece by piece."""

import contextlib
import re
from pathlib import Path

import yaml

from coldpass.corpus.seal import LITTER, suite_names
from coldpass.corpus.write import add_sealed_suite, write_files
from coldpass.errors import Problem
from coldpass.project.compose import default_params
from coldpass.project.init import check_arm_name
from coldpass.project.layout import TEMPLATE, Project
from coldpass.project.suites import copy_suite

BUNDLED_SUITE = "projects"
_FILES = Path(__file__).with_name("files")
_SHELLS_OWN = {"alias", "bind", "case", "cat", "cd", "cp", "do", "done", "echo", "eval", "exec", "exit", "export"}
_SHELLS_OWN |= {"fi", "for", "grep", "help", "if", "in", "let", "read", "set", "sh", "test", "then", "time", "type"}
"""The toy's program bears the framework's name, and the shell would never start one of these."""


def check_framework_name(name: str) -> None:
    check_arm_name(name)
    bundled = TEMPLATE / f"conf/arm/{name}.yaml"
    if bundled.exists() and "project" not in yaml.safe_load(bundled.read_bytes()):
        raise Problem(f"`{name}` is a bundled language. Use --arm {name}, or give the framework another name.")
    if name in suite_names(TEMPLATE) or name in _SHELLS_OWN:
        raise Problem(f"`{name}` already names a bundled suite or a shell command. Try {name}-framework.")


def choose_framework(folder: Path, name: str) -> list[str]:
    """Make the framework a new project's default. Return where the toy was written, unless it is a bundled one."""
    if (folder / f"conf/arm/{name}.yaml").exists():
        copy_suite(folder, BUNDLED_SUITE)
        _make_default(folder, name, BUNDLED_SUITE)
        return []
    files = _skeleton(name)
    suite = f"corpus/{name}/"
    write_files(folder, {path: data for path, data in files.items() if not path.startswith(suite)})
    add_sealed_suite(folder, name, {path.removeprefix(suite): files[path] for path in files if path.startswith(suite)})
    _make_default(folder, name, name)
    return [f"conf/arm/{name}.yaml", f"arms/{name}/", f"cards/{name}.md", suite]


def _skeleton(name: str) -> dict[str, bytes]:
    def named(text: str) -> str:
        return re.sub(r"\bNAME\b", name, text).replace("TITLE", name.capitalize())

    files = {}
    for path in sorted(_FILES.rglob("*")):
        inner = path.relative_to(_FILES)
        if path.is_file() and LITTER.isdisjoint(inner.parts):
            files[named(inner.as_posix())] = named(path.read_text(encoding="utf-8")).encode()
    return files


def _make_default(folder: Path, arm: str, suite: str) -> None:
    config = folder / "conf/config.yaml"
    text = config.read_text(encoding="utf-8").replace("The defaults are the baseline. ", "")
    text = re.sub(r"- arm: .*", f"- arm: [{arm}]", text)
    text = re.sub(r"- card: .*", "- card: [full, none]", text)
    text = re.sub(r"(?m)^suite: .*", f"suite: {suite}", text)
    config.write_text(text, encoding="utf-8")
    with contextlib.chdir(folder):  # Hydra's plugin finds the project from here.
        Path("params.yaml").write_text(default_params(Project.find()), encoding="utf-8")
