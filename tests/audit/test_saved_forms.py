"""What was stored when hashes and keys held a file's CRLF line ends and byte-order mark still serves."""

import contextlib
import shutil

import pytest
from msgspec.structs import replace

from coldpass.arms import cards
from coldpass.audit.publish import publish
from coldpass.audit.verify import verify
from coldpass.cli import tasks
from coldpass.corpus import load, seal
from coldpass.corpus.parse import by_folder
from coldpass.corpus.question import file_hashes
from coldpass.errors import Problem
from coldpass.measures.compare.moved import moved
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite
from coldpass.records.files import File
from coldpass.records.replies import Message, Reply, Request, Usage, Workspace
from coldpass.replies.adopt import Adopter
from coldpass.report.compare import changes
from coldpass.runs.find import open_run
from coldpass.runs.index import last_measured
from coldpass.store.replies import ReplyStore
from projects import Trial
from toys import model

BOM = b"\xef\xbb\xbf"
RUN = ["suite=cases", "tasks=[boxes-needed,is-weekend]", "arm=python", "card=[full,ablation]"]


@contextlib.contextmanager
def hashing_exact_bytes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seal, "clean_bytes", lambda content: content)
        patch.setattr(cards, "parse_text", lambda content, path: content.decode())
        yield


@contextlib.contextmanager
def hashing_questions_by_their_files(trial):
    content = seal.read_suite(trial.root, "cases")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(load, "question_of", lambda task: next(file_hashes(by_folder(content)[task.id], content)))
        yield


def save(trial, pattern, form):
    for path in trial.root.glob(pattern):
        if path.is_file():
            path.write_bytes(form(path.read_bytes().removeprefix(BOM).replace(b"\r\n", b"\n")))


def windows(data):
    return BOM + data.replace(b"\n", b"\r\n")


def test_a_checkout_that_converts_line_ends_keeps_the_seal(tmp_path):
    trial = Trial(tmp_path / "project")
    clean = sealed_suite(trial.project, "cases")
    save(trial, "corpus/**/*", windows)
    save(trial, "SEAL.json", windows)
    assert sealed_suite(trial.project, "cases") == clean
    with hashing_exact_bytes():
        trial.seal()
    assert sealed_suite(trial.project, "cases") == clean
    save(trial, "corpus/**/*", bytes)
    assert sealed_suite(trial.project, "cases") == clean
    save(trial, "corpus/cases/is-weekend/ticket.md", lambda data: windows(data + b"More.\n"))
    with pytest.raises(Problem, match=r"changed: corpus/cases/is-weekend/ticket\.md"):
        sealed_suite(trial.project, "cases")


def test_an_earlier_run_verifies_compares_and_is_not_paid_for_again(tmp_path, monkeypatch):
    trial = Trial(tmp_path / "project")
    project = trial.project
    monkeypatch.chdir(trial.root)
    trial.write("corpus/cases/suite.yaml", "role: heldout\n")
    (trial.root / "cards/python.md").write_bytes(BOM + b"# One\r\nMixed.\n# Two\r\nEnds.\r\n")
    save(trial, "corpus/cases/is-weekend/*", windows)
    overrides = [*RUN, "card=full"]
    with model(trial, lambda *_: "No.", monkeypatch) as run:
        with hashing_exact_bytes(), hashing_questions_by_their_files(trial):
            trial.seal()
            old_samples = run(*overrides)
            publish(project, "old", replace=False, reveal=True)
        assert len(run.calls) == 4
        assert "\r\n" in old_samples[0].first.reply.request.messages[0].content
        shutil.rmtree(project.store / "replies")

        new_samples = run(*overrides)
        assert len(run.calls) == 4
        assert new_samples[0].second.reply.request.messages[0].content == "# One\nMixed.\n# Two\nEnds.\n"
    publish(project, "new", replace=False, reveal=True)

    with open_run("old") as old, open_run("new") as new:
        assert old.run.seal != new.run.seal
        assert verify(old).faults == verify(new).faults == []
        assert changes(old.measured().run, new.measured().run) == []
        [cell] = moved(old.measured(), new.measured()).cells
    assert (cell.tasks, cell.same_replies) == (2, True)
    assert len(last_measured(project)) == 2

    # The guard on held-out tasks sees through the old seal's hashes, both ways.
    old_seal = (trial.root / "SEAL.json").read_bytes()
    tasks.seal()
    (trial.root / "SEAL.json").write_bytes(old_seal)
    save(trial, "corpus/cases/is-weekend/ticket.md", lambda data: data + b"More.\n")
    with pytest.raises(Problem, match="cases/is-weekend, measured by"):
        tasks.seal()
    save(trial, "corpus/cases/is-weekend/ticket.md", lambda data: data.removesuffix(b"More.\n"))
    trial.write("corpus/cases/suite.yaml", "role: working\n")
    with pytest.raises(Problem, match="cases/is-weekend, measured by"):
        tasks.seal()


def test_a_card_that_was_cleaned_since_keeps_its_replies(tmp_path, monkeypatch):
    trial = Trial(tmp_path / "project")
    (trial.root / "cards/python.md").write_bytes(windows(b"# One\nA.\n# Two\nB.\n"))
    with model(trial, lambda *_: "No.", monkeypatch) as run:
        with hashing_exact_bytes():
            run(*RUN)
        assert len(run.calls) == 12
        save(trial, "cards/python.md", bytes)
        run(*RUN)
        assert len(run.calls) == 12


def test_an_agents_repair_is_adopted_only_after_the_same_changes(tmp_path):
    project = Project(tmp_path, tmp_path)
    store = ReplyStore(project.store)

    def first_request(card):
        return Request("agent", "m", {}, [Message("system", card)], 1, 0, 0, Workspace("s", {"AGENTS.md": card}))

    def repair_request(first):
        return replace(first.request, attempt=2, workspace=replace(first.request.workspace, after=first.checksum))

    def stored(request, text):
        facts = {"stop": "end", "stop_reason": None, "model": "m", "date": "", "raw_usage": None, "cost_usd": None}
        changed = {"a": File(text)}
        reply = Reply(format=1, key=request.key, request=request, text=text, usage=Usage(), changes=changed, **facts)
        store.put(reply.checksummed())
        return reply.checksummed()

    stored(repair_request(stored(first_request("A.\r\n"), "first")), "repair")
    adopter = Adopter(project)
    adopter.adopt(first_request("A.\n"), ["A.\r\n"])
    first = store.get(first_request("A.\n").key)
    adopter.adopt(repair_request(first), ["A.\r\n"], first)
    assert (first.text, store.get(repair_request(first).key).text) == ("first", "repair")
    other = stored(first_request("A.\n"), "another first")
    adopter.adopt(repair_request(other), ["A.\r\n"], other)
    assert repair_request(other).key not in store
