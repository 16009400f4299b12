"""What a new project copies, and what it reads from the package."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from coldpass import load_run
from coldpass.corpus.seal import read_seal, read_sealed, suite_names
from coldpass.errors import Problem
from coldpass.project.load import arm_names, sealed_suite
from coldpass.project.suites import suites_with_references
from projects import REPOSITORY, Trial
from publishing import contents


@pytest.fixture
def new(tmp_path):
    return Trial(tmp_path / "project", bundled=True)


def test_init_copies_at_most_250_files(new):
    assert len(new.shell("git", "ls-files").splitlines()) <= 250
    assert list(read_sealed(new.root)) == ["starter"]


def test_a_bundled_suite_is_copied_and_sealed_when_it_is_first_named(new):
    assert "core/" in new.coldpass("tasks")
    assert new.shell("git", "status", "--short") == ""
    new.write("corpus/starter/sum-evens/ticket.md", "Not sealed.\n")
    with ThreadPoolExecutor(4) as threads:
        suites = list(threads.map(lambda _: sealed_suite(new.project, "heldout"), range(4)))
    assert all(suite.heldout for suite in suites)
    assert contents(new.root / "corpus/heldout") == contents(REPOSITORY / "corpus/heldout")
    changed = [" M SEAL.json", " M corpus/starter/sum-evens/ticket.md", "?? corpus/heldout/"]
    assert new.shell("git", "status", "--short").splitlines() == changed
    with pytest.raises(Problem, match="changed: corpus/starter"):
        sealed_suite(new.project, "starter")

    shutil.rmtree(new.root / "corpus/heldout")
    with pytest.raises(Problem, match="removed: corpus/heldout"):
        sealed_suite(new.project, "heldout")


def test_the_users_part_of_the_conformance_suite_is_sealed_and_laid_over_the_packages(new):
    new.write("corpus/conformance/basics/reference/mine/solution.my", "Mine.\n")
    with pytest.raises(Problem, match="added: corpus/conformance/basics/reference/mine"):
        sealed_suite(new.project, "conformance")
    new.coldpass("seal")
    assert list(read_seal(new.root).suites["conformance"].files) == ["basics/reference/mine/solution.my"]
    (suite,) = suites_with_references(new.project, "mine")
    assert {"mine", "python"} <= suite.references["basics"].keys()


def test_every_bundled_arm_has_a_reference_to_be_tried_with_and_nothing_is_copied(new):
    for arm in arm_names(new.project):
        assert next(suites_with_references(new.project, arm))
    assert suite_names(new.root) == ["starter"]


def test_the_baseline_is_found_and_answers_with_no_call(new):
    assert "0 new" in new.coldpass("run", "arm=python", "tasks=[clamp-*]")
    assert "What moved" in new.coldpass("compare", "baseline", "current")
    assert load_run(new.root / "runs/published/baseline").summary["suite"] == "starter"
    assert not (new.root / "runs/published").exists()
