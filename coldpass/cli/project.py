"""`init`, `upgrade`, `setup` and `doctor`."""

import shlex
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass import __version__
from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.project.layout import Project

Arms = Annotated[list[str] | None, typer.Argument(help="Default: the arms that conf/config.yaml chooses.")]


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    arm: Annotated[str | None, typer.Option(metavar="NAME", help="Your language, or a bundled arm.")] = None,
    framework: Annotated[str | None, typer.Option(metavar="NAME", help="Your framework, or a bundled one.")] = None,
) -> None:
    """Make a benchmark project, with git, DVC, the bundled arms and the suite starter."""
    from coldpass.project.framework_skeleton.write import check_framework_name, choose_framework
    from coldpass.project.init import check_arm_name, choose_arm, create_project, first_commit

    if arm is not None:
        check_arm_name(arm)
    if framework is not None:
        if arm is not None:
            raise Problem("Give either --arm, for a language, or --framework.")
        check_framework_name(framework)
    create_project(folder)
    stubs = choose_arm(folder, arm) if arm else []
    framework_files = choose_framework(folder, framework) if framework else []
    if first_commit(folder):
        print(f"Made a project in {folder}.")
    else:
        print(f"Made a project in {folder}. Commit it before you queue experiments.")
    command = "run"
    if stubs:
        print(f"Fill in {', '.join(stubs)}. Their comments say how, and which you can do without.")
        command = f"check --arm {arm}"
    if framework_files:
        print(f"A toy framework stands in for yours, in {', '.join(framework_files)}.")
        print("docs/frameworks.md says how to replace it.")
        command = f"check --suite {framework}"
    print(f"Next: cd {shlex.quote(str(folder))} && coldpass {command}")


def upgrade(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")] = False,
    run: Annotated[
        Path | None, typer.Option("--run", metavar="FOLDER", help="Only draw this published run's pages anew.")
    ] = None,
) -> None:
    """Bring the project's copied files, and the pages of its published runs, up to this release."""
    from coldpass.project.layout import Project

    if run:
        _redraw(run, keep_edits=False, dry_run=dry_run)
        left = []
    else:
        project = Project.find()
        with project.alone():
            left = _upgrade_project(project, dry_run=dry_run)
    if dry_run:
        print("That was a dry run: nothing has changed.")
    if left:
        raise Problem("\n  ".join(["This is left for you:", *left]) + "\nThen run `coldpass upgrade` again.")


def _upgrade_project(project: "Project", *, dry_run: bool) -> list[str]:
    """Return what the user must still do."""
    from coldpass.audit.upgrade import apply_upgrade, open_conflicts, plan_upgrade
    from coldpass.project.release import read_release
    from coldpass.runs.index import published_folders

    version = read_release(project).coldpass
    runs = published_folders(project)
    conflicts = open_conflicts(project, dry_run=dry_run)
    if version != __version__ and not conflicts:
        plan = plan_upgrade(project, version)
        _section(f"From coldpass {version} to {__version__}:", plan.lines)
        _section("What would be paid for again:", plan.costs)
        runs = [folder for folder in runs if folder not in plan.copied_runs]
        if not dry_run:
            apply_upgrade(project, plan)
            conflicts = plan.files.conflicts

    left = [f"Resolve the conflict in {path}, between the lines <<<<<<< and >>>>>>>." for path in conflicts]
    for folder in runs:
        try:
            _redraw(folder, keep_edits=True, dry_run=dry_run)
        except Problem as problem:
            left.append(str(problem))
    if not left and not dry_run:
        print(f"The project is up to date with coldpass {__version__}. Commit what `git status` shows.")
    return left


def _redraw(folder: Path, *, keep_edits: bool, dry_run: bool) -> None:
    from coldpass.audit.verify import redraw
    from coldpass.runs.find import open_folder

    stored = open_folder(folder)
    before = redraw(stored, keep_edits=keep_edits, dry_run=dry_run)
    if not before.outdated:
        say(f"The run {stored.name} verifies as it is.")
        return
    title = f"The run {stored.name}, drawn anew from its records: {', '.join(before.outdated)}"
    _section(title, before.figures or ["No figure that it stated differs."])


def _section(title: str, lines: list[str]) -> None:
    say(title, *(f"  {line}" for line in lines), "")


def setup(arms: Arms = None) -> None:
    """Install pinned toolchains, once for each user."""
    from coldpass.arms.toolchain import install, locate
    from coldpass.project.compose import compose
    from coldpass.project.layout import Project
    from coldpass.project.load import load_arms

    project = Project.find()
    config = compose(project, [])[0]
    for name, arm in load_arms(project, config, arms or None).items():
        install(arm, project.home)
        print(f"{name}: {locate(arm, project.home, project.own).version}")


class _Checkup:
    def __init__(self) -> None:
        self.parts: dict[str, dict[str, object]] = {}
        self.missing: list[str] = []

    def ok(self, what: str, state: str, *, needed: bool = True) -> None:
        print(f"ok      {what}: {state}")
        self.parts[what] = {"ok": True, "needed": needed, "state": state}

    def lacks(self, what: str, state: str, *, needed: bool = True) -> None:
        mark = "MISSING" if needed else "absent"
        print(f"{mark:8}{what}: {state}")
        self.parts[what] = {"ok": False, "needed": needed, "state": state}
        if needed:
            self.missing.append(what)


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
    checkup = _Checkup()

    if git := shutil.which("git"):
        checkup.ok("git", git)
    else:
        checkup.lacks("git", "install it; DVC needs it")
    if reason := unavailable():
        checkup.lacks("sandbox", f"{reason}; `sandbox=off` judges without it", needed=config.sandbox != "off")
    else:
        checkup.ok("sandbox", "Landlock and seccomp", needed=config.sandbox != "off")
    try:
        checkup.ok("store", str(project.store))
    except Problem as problem:
        checkup.lacks("store", str(problem))
    if find_spec("xllamacpp"):
        checkup.ok("embedded model", "installed", needed=False)
    else:
        checkup.lacks("embedded model", "new replies from it need coldpass's extra `local`", needed=False)
    try:
        checkup.ok("seal", ", ".join(read_sealed(project.root)))
    except Problem as problem:
        checkup.lacks("seal", str(problem))
    for name in arms or arm_names(project):
        try:
            arm = load_arms(project, config, [name])[name]
            checkup.ok(name, locate(arm, project.home, project.own).version)
        except Problem as problem:
            checkup.lacks(name, str(problem), needed=name in (arms or config.arm))

    emit(as_json, ready=not checkup.missing, parts=checkup.parts)
    if checkup.missing:
        raise Problem(f"A run needs: {', '.join(checkup.missing)}.")
