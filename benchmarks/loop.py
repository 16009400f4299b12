"""The edit loop: what `coldpass run` takes with nothing to do and with one task, beside what DVC alone takes."""

import argparse
import itertools
import shutil
import tempfile
from pathlib import Path

from racing import call, coldpass, race

from coldpass.project.init import create_project

ONE_TASK = ["arm=starlark", "card=full", "tasks=clamp-number", "n=1"]
EMPTY_STAGES = """
stages:
  preflight: {cmd: 'true', always_changed: true}
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=7)
    tries = parser.parse_args().tries
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "whole")
        small = Path(scratch, "small")
        empty = Path(scratch, "empty")
        for root, overrides in ((whole, []), (small, ONE_TASK)):
            create_project(root)
            coldpass("run", *overrides, cwd=root)
            coldpass("run", *overrides, cwd=root)
        shutil.copytree(whole / ".dvc", empty / ".dvc", ignore=shutil.ignore_patterns("cache", "tmp"))
        (empty / "dvc.yaml").write_text(EMPTY_STAGES)
        call("git", "init", "--quiet", cwd=empty)
        edits = itertools.count()

        def after_an_edit() -> None:
            with (small / "arms/starlark/driver.py").open("a") as driver:
                print(f"# Edit {next(edits)}", file=driver)
            assert "Verdicts computed: 0." not in coldpass("run", *ONE_TASK, cwd=small)

        contenders = {
            "dvc repro, one stage that runs `true`": lambda: call("dvc", "repro", cwd=empty),
            "coldpass run, the baseline with nothing to do": lambda: coldpass("run", cwd=whole),
            "coldpass run, one task after an edit of its arm": after_an_edit,
            "coldpass --help": lambda: coldpass("--help"),
        }
        race("The edit loop", tries, contenders)


if __name__ == "__main__":
    main()
