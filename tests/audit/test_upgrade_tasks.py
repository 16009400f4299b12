"""An upgrade from a made-up release, whose tasks, cards and model defaults differ from today's."""

import pytest
from msgspec.structs import replace

from coldpass.audit.upgrade_corpus import plan_corpus
from coldpass.audit.upgrade_cost import CostEstimate
from coldpass.corpus.seal import read_sealed, read_suite, write_seal
from coldpass.errors import Problem
from coldpass.project.merge import FileChanges, apply_writes
from coldpass.project.snapshots import Snapshot, short_hashes
from projects import REPOSITORY, Trial

TICKET = "corpus/starter/clamp-number/ticket.md"


@pytest.fixture
def project(tmp_path):
    project = Trial(tmp_path / "project", bundled=True)
    project.write(TICKET, "The old ticket.\n")
    project.seal()
    released = read_suite(REPOSITORY, "starter") | read_suite(project.root, "starter")
    project.release = Snapshot({}, {"starter": short_hashes(released)}, {})
    return project


def test_a_changed_task_is_named_and_sealed_anew_beside_the_users_reference(project):
    project.write("corpus/starter/clamp-number/reference/mine/solution.my", "Mine.\n")
    project.seal()
    changes = plan_corpus(project.project, project.release, frozen=set())
    assert changes.files.lines == [f"CHANGED, and sealed anew: {TICKET}"]
    write_seal(project.root, changes.seals)
    apply_writes(project.root, changes.files.writes)
    starter = read_sealed(project.root)["starter"]
    assert starter["clamp-number/ticket.md"] == (REPOSITORY / TICKET).read_bytes()
    assert starter["clamp-number/reference/mine/solution.my"] == b"Mine.\n"


def test_a_task_that_was_edited_or_measured_as_held_out_stays(project):
    changes = plan_corpus(project.project, project.release, frozen={"starter"})
    assert not changes.files.writes and "held out" in changes.files.lines[0]
    project.write("corpus/starter/clamp-number/vectors.json", '[{"args": [1, 2, 3], "expect": 2}]')
    changes = plan_corpus(project.project, project.release, frozen=set())
    assert not changes.files.writes and "you have edited" in changes.files.lines[0]


def test_an_unsealed_edit_is_not_sealed_in_passing(project):
    project.write("corpus/starter/sum-evens/ticket.md", "Not sealed.\n")
    with pytest.raises(Problem, match="changed: corpus/starter/sum-evens/ticket"):
        plan_corpus(project.project, project.release, frozen=set())


def test_a_changed_card_and_a_changed_default_of_the_model_are_priced(published_once):
    def forecast(files, old, new):
        suites = {"cases": read_suite(published_once.root, "cases")}
        estimate = CostEstimate(published_once.project, {"first": published_once.first}, old, new)
        return "\n".join(estimate.lines(files, suites, suites))

    old = Snapshot({"conf/model/openai.yaml": "id: fake\n"}, {}, {})
    new = replace(old, files={"conf/model/openai.yaml": "id: other\n"})
    assert "pay again for 0 of its 12 replies, and for any of 4 repairs" in forecast(FileChanges(), old, old)
    assert "pay again for 12 of its 12 replies" in forecast(FileChanges(), old, new)
    config = (published_once.root / "conf/arm/python.yaml").read_bytes()
    renamed = FileChanges({"conf/arm/python.yaml": config.replace(b"language: Python", b"language: Snake")})
    assert "pay again for 6 of its 12 replies" in forecast(renamed, old, old)
