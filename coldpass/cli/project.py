"""`init`, `setup` and `doctor`."""

import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.errors import Problem

Arms = Annotated[list[str] | None, typer.Argument(help="Default: the arms that conf/config.yaml chooses.")]


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    arm: Annotated[str | None, typer.Option(metavar="NAME", help="Your language, or a bundled arm.")] = None,
) -> None:
    """Make a benchmark project, with git, DVC and the bundled suites."""
    from coldpass.project.init import check_arm_name, choose_arm, create_project, first_commit

    if arm is not None:
        check_arm_name(arm)
    create_project(folder)
    stubs = choose_arm(folder, arm) if arm else []
    committed = first_commit(folder)
    print(f"Made a project in {folder}.{'' if committed else ' Commit it before you queue experiments.'}")
    if stubs:
        print(f"Fill in {', '.join(stubs)}. Their comments say how, and which you can do without.")
    print(f"Next: cd {shlex.quote(str(folder))} && coldpass {f'check --arm {arm}' if stubs else 'run'}")


def setup(arms: Arms = None) -> None:
    """Install pinned toolchains, once for each user."""
    from coldpass.arms.toolchain import install, locate
    from coldpass.project.compose import compose
    from coldpass.project.layout import Project
    from coldpass.project.load import load_arms

    project = Project.find()
    for name, arm in load_arms(project, compose(project, [])[0], arms or None).items():
        install(arm, project.home)
        print(f"{name}: {locate(arm, project.home, project.own).version}")


def doctor(arms: Arms = None, as_json: AsJson = False) -> None:
    """Say what is missing, and how to get it."""
    from importlib.util import find_spec

    from coldpass.arms.toolchain import locate
    from coldpass.corpus.seal import read_sealed
    from coldpass.project.compose import compose
    from coldpass.project.layout import Project
    from coldpass.project.load import arm_names, load_arms
    from coldpass.sandbox.box import unavailable

    project = Project.find()
    config = compose(project, [])[0]
    faults, found = [], {}

    def say(what: str, state: str, *, sound: bool, needed: bool = True) -> None:
        print(f"{'ok' if sound else 'MISSING' if needed else 'absent':8}{what}: {state}")
        found[what] = {"ok": sound, "needed": needed, "state": state}
        faults.extend([what] if needed and not sound else [])

    say("git", shutil.which("git") or "install it; DVC needs it", sound=bool(shutil.which("git")))
    reason = unavailable()
    state = f"{reason}; `sandbox=off` judges without it" if reason else "Landlock and seccomp"
    say("sandbox", state, sound=not reason, needed=config.sandbox != "off")
    try:
        say("store", str(project.store), sound=True)
    except Problem as problem:
        say("store", str(problem), sound=False)
    embedded = bool(find_spec("xllamacpp"))
    state = "installed" if embedded else "new replies from it need coldpass's extra `local`"
    say("embedded model", state, sound=embedded, needed=False)
    try:
        say("seal", ", ".join(read_sealed(project.root)), sound=True)
    except Problem as problem:
        say("seal", str(problem), sound=False)
    for name in arms or arm_names(project):
        try:
            say(name, locate(load_arms(project, config, [name])[name], project.home, project.own).version, sound=True)
        except Problem as problem:
            say(name, str(problem), sound=False, needed=name in (arms or config.arm))
    emit(as_json, ready=not faults, parts=found)
    if faults:
        raise Problem(f"A run needs: {', '.join(faults)}.")
