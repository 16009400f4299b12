"""A new project from the template that the package carries."""

import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from coldpass.corpus.seal import LITTER
from coldpass.errors import Problem
from coldpass.project.layout import PACKAGE, TEMPLATE, Project
from coldpass.project.template_files import COPIED

ADDED_TO = {".dvcignore", ".gitattributes"}

_SKELETON = {
    "arm.yaml": "conf/arm/NAME.yaml",
    "signatures.j2": "arms/NAME/signatures.j2",
    "driver.j2": "arms/NAME/driver.j2",
    "card.md": "cards/NAME.md",
}
_RESERVED = {"true", "false", "yes", "no", "on", "off", "null", "inf", "nan", "language"}
"""YAML or Hydra reads these as values, and `language` is a key of an arm."""


def create_project(folder: Path) -> None:
    """Nothing that is there is overwritten. Inside a repository the files are left for the user to commit."""
    if taken := [name for name in COPIED if name not in ADDED_TO and os.path.lexists(folder / name)]:
        raise Problem(f"{folder} already has {', '.join(taken)}. Name a new folder, such as {folder / 'benchmark'}.")
    if not shutil.which("git"):
        raise Problem("git is not installed, and DVC needs it.")
    for name in COPIED:
        source, target = TEMPLATE / name, folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, ignore=shutil.ignore_patterns(*LITTER), copy_function=shutil.copyfile)
        elif source.exists():
            with target.open("ab") as file:
                file.write(b"\n" * bool(file.tell()) + source.read_bytes())
    inside = _git(folder, "rev-parse", "--show-toplevel") and not _git(folder, "check-ignore", "--quiet", "dvc.yaml")
    if not inside:
        _git(folder, "init", "--quiet")


def check_arm_name(name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_-]{0,39}", name):
        raise Problem(f"`{name}` cannot name an arm. Use a small letter, then up to 39 of a-z, 0-9, - and _.")
    if name in _RESERVED:
        raise Problem(f"`{name}` cannot name an arm, since a config gives it another meaning. Try {name}lang.")


def choose_arm(folder: Path, name: str) -> list[str]:
    """Make the arm a new project's default beside python. Return the stubs written, unless it is a bundled one."""
    from coldpass.project.compose import default_params

    stubs = {} if (folder / f"conf/arm/{name}.yaml").exists() else _SKELETON
    words = {"NAME": name, "LANGUAGE": name.capitalize(), "EXTENSION": name.replace("-", "_")}
    for source, path in stubs.items():
        target = folder / path.replace("NAME", name)
        target.parent.mkdir(exist_ok=True)
        text = (PACKAGE / "project/skeleton" / source).read_text(encoding="utf-8")
        target.write_text(re.sub("|".join(words), lambda found: words[found[0]], text), encoding="utf-8")
    config = folder / "conf/config.yaml"
    text = config.read_text(encoding="utf-8").replace("The defaults are the baseline. ", "")
    chosen = ", ".join(dict.fromkeys([name, "python"]))
    config.write_text(re.sub(r"- arm: .*", f"- arm: [{chosen}]", text), encoding="utf-8")
    with contextlib.chdir(folder):  # Hydra's plugin finds the project from here.
        Path("params.yaml").write_text(default_params(Project.find()), encoding="utf-8")
    return [path.replace("NAME", name) for path in stubs.values()]


def first_commit(folder: Path) -> bool:
    """DVC's experiments need one. It is made only in a repository that has none and holds nothing else."""
    ours = {name.partition("/")[0] for name in COPIED} | {".git"}
    if {path.name for path in folder.iterdir()} != ours or _git(folder, "rev-parse", "HEAD"):
        return False
    known = _git(folder, "var", "GIT_COMMITTER_IDENT")
    who = [] if known else ["-c", "user.name=coldpass init", "-c", "user.email="]
    return _git(folder, "add", ".") and _git(folder, *who, "commit", "--quiet", "--message", "Start a coldpass project")


def _git(folder: Path, *arguments: str) -> bool:
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False).returncode == 0
