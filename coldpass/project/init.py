"""A new project from the template that the package carries."""

import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path

import yaml

from coldpass.corpus.seal import LITTER
from coldpass.errors import Problem
from coldpass.project.layout import PACKAGE, TEMPLATE, Project
from coldpass.project.suites import copy_suite
from coldpass.project.template_files import CARRIED, MERGED

FIRST_SUITE = "starter"

_APPENDED_TO = {".dvcignore", ".gitattributes"}
_SKELETON = {
    "arm.yaml": "conf/arm/NAME.yaml",
    "card.md": "cards/NAME.md",
}
_RESERVED = {"true", "false", "yes", "no", "on", "off", "null", "inf", "nan", "language"}
"""YAML or Hydra reads these as values, and `language` is a key of an arm."""


def create_project(folder: Path) -> None:
    """Nothing that is there is overwritten. Inside a repository the files are left for the user to commit."""
    taken = [name for name in CARRIED if name not in _APPENDED_TO and os.path.lexists(folder / name)]
    if taken:
        raise Problem(f"{folder} already has {', '.join(taken)}. Name a new folder, such as {folder / 'benchmark'}.")
    if not shutil.which("git"):
        raise Problem("git is not installed, and DVC needs it.")
    for name in MERGED:
        _copy(TEMPLATE / name, folder / name)
    # With the references of every bundled arm, a new project would be a third larger.
    copy_suite(folder, FIRST_SUITE, only_arms=_default_arms())
    in_repository = _git(folder, "rev-parse", "--show-toplevel")
    if not in_repository or _git(folder, "check-ignore", "--quiet", "dvc.yaml"):
        _git(folder, "init", "--quiet")


def _default_arms() -> list[str]:
    defaults = yaml.safe_load((TEMPLATE / "conf/config.yaml").read_bytes())["defaults"]
    return next(list(entry["arm"]) for entry in defaults if isinstance(entry, dict) and "arm" in entry)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns(*LITTER), copy_function=shutil.copyfile)
        return
    with target.open("ab") as file:
        if file.tell():
            file.write(b"\n")
        file.write(source.read_bytes())


def check_arm_name(name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_-]{0,39}", name):
        raise Problem(f"`{name}` cannot name an arm. Use a small letter, then up to 39 of a-z, 0-9, - and _.")
    if name in _RESERVED:
        raise Problem(f"`{name}` cannot name an arm, since a config gives it another meaning. Try {name}lang.")


def choose_arm(folder: Path, name: str) -> list[str]:
    """Make the arm a new project's default beside python. Return the stubs written, unless it is a bundled one."""
    from coldpass.project.compose import default_params

    stubs = []
    if not (folder / f"conf/arm/{name}.yaml").exists():
        stubs = _write_stubs(folder, name)
    config = folder / "conf/config.yaml"
    text = config.read_text(encoding="utf-8").replace("The defaults are the baseline. ", "")
    chosen = ", ".join(dict.fromkeys([name, "python"]))
    config.write_text(re.sub(r"- arm: .*", f"- arm: [{chosen}]", text), encoding="utf-8")
    with contextlib.chdir(folder):  # Hydra's plugin finds the project from here.
        Path("params.yaml").write_text(default_params(Project.find()), encoding="utf-8")
    return stubs


def _write_stubs(folder: Path, name: str) -> list[str]:
    words = {"NAME": name, "LANGUAGE": name.capitalize(), "EXTENSION": name.replace("-", "_")}
    paths = []
    for source, pattern in _SKELETON.items():
        skeleton = (PACKAGE / "project/skeleton" / source).read_text(encoding="utf-8")
        text = re.sub("|".join(words), lambda match: words[match[0]], skeleton)
        path = pattern.replace("NAME", name)
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
        paths.append(path)
    return paths


def first_commit(folder: Path) -> bool:
    """DVC's experiments need a commit. It is made only in a repository that has none and holds nothing else."""
    expected = {name.partition("/")[0] for name in CARRIED} | {".git"}
    present = {path.name for path in folder.iterdir()}
    if present != expected or _git(folder, "rev-parse", "HEAD"):
        return False
    author = []
    if not _git(folder, "var", "GIT_COMMITTER_IDENT"):
        author = ["-c", "user.name=coldpass init", "-c", "user.email="]
    if not _git(folder, "add", "."):
        return False
    return _git(folder, *author, "commit", "--quiet", "--message", "Start a coldpass project")


def _git(folder: Path, *arguments: str) -> bool:
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False).returncode == 0
