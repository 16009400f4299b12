"""What each kind of change costs, counted on the real stages under DVC."""

import json
import os
import shutil
from collections import Counter

import pytest

from coldpass.audit.gc import find_garbage
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.pipeline import reporting
from coldpass.runs.folder import RECORDS
from projects import Trial, fake_model
from publishing import contents
from servers import serve

CELLS = {"python", "starlark-full", "starlark-minimal", "starlark-none"}


def answer(messages):
    """Right on boxes-needed and wrong on is-weekend. The code depends on the request, as a model's would."""
    mark = f"# {hash_data(messages)[:8]}"
    if "boxes_needed" in messages[1]["content"]:
        return f"```\ndef boxes_needed(items, per_box):\n    return -(-items // per_box)  {mark}\n```"
    return f"```\ndef is_weekend(day):\n    return day > 5  {mark}\n```"


def cell_of(call):
    card = call["messages"][0]["content"]
    if card.endswith("."):
        return {"You write Python.": "python", "You write Starlark.": "starlark-none"}[card]
    return "starlark-full" if "## " in card else "starlark-minimal"


class Bench(Trial):
    def overrides(self):
        return [*fake_model(self.server), "suite=cases", "tasks=[boxes-needed,is-weekend]", "arm=[starlark,python]"]

    def count(self, *argv, ok=True):
        """Run a command, and note the calls that it made and the verdicts that it stored."""
        calls, verdicts = len(self.server.calls), set(self.project.store.glob("verdicts/*/*"))
        self.said = self.shell(*argv, ok=ok)
        self.calls = self.server.calls[calls:]
        self.firsts = [call for call in self.calls if len(call["messages"]) == 2]
        self.verdicts = len(set(self.project.store.glob("verdicts/*/*")) - verdicts)

    def run(self, *overrides, ok=True):
        self.count("coldpass", "run", *self.overrides(), *overrides, ok=ok)
        assert not ok or self.verdicts == sum(work.verdicts for work in self.log)

    def replies(self):
        return {path.name: path.read_bytes() for path in self.root.glob("runs/store/replies/*/*")}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    with serve(answer) as server:
        bench = Bench(tmp_path_factory.mktemp("finished") / "project")
        bench.server = server
        bench.write("library/version.txt", "1")
        bench.edit("conf/arm/starlark.yaml", '"{tools}/starlark"', '"{tools}/starlark", "{project}/library"')
        bench.write(
            "corpus/cases/boxes-needed/reference/starlark/solution.star", "boxes_needed = lambda a, b: -(-a // b)"
        )
        bench.seal()
        bench.run()
        bench.shell("git", "add", ".")
        bench.shell("git", "commit", "-m", "Run")
        yield bench


@pytest.fixture
def bench(finished, tmp_path):
    shutil.copytree(finished.root, tmp_path / "project", symlinks=True)
    bench = Bench(tmp_path / "project")
    bench.server = finished.server
    return bench


def test_the_first_run(finished):
    # 4 cells, 2 tasks and 3 samples, and a repair for each sample of one task. Equal candidates are judged once.
    assert (len(finished.firsts), len(finished.calls), finished.verdicts) == (24, 36, 12)
    assert set(finished.summary["cells"]) == CELLS
    assert {
        (cell["pass_at_1"]["passed"], cell["pass_at_2e"]["total"]) for cell in finished.summary["cells"].values()
    } == {(3, 6)}
    assert "0 reused, 36 new" in finished.said
    assert "runs/current/report.html" in finished.said
    _, _, own, repair = (message["content"] for message in finished.calls[-1]["messages"])
    assert own == answer(finished.calls[-1]["messages"][:2])
    assert repair.split("\n\n")[1] == "is_weekend(0) returned false, but it should reject this input with an error."


def test_nothing_changed(bench):
    bench.count("dvc", "repro")
    assert (bench.calls, bench.verdicts, {work.stage for work in bench.log}) == ([], 0, {"preflight"})
    assert bench.said.count("Running stage") == 1
    assert not (bench.root / "runs/previous").exists()


def test_a_non_core_line_of_the_card_is_edited(bench):
    before = bench.summary
    bench.edit("cards/starlark.md", "never tabs", "not tabs")
    bench.run()
    assert (Counter(map(cell_of, bench.calls)), bench.verdicts) == ({"starlark-full": 9}, 3)
    assert json.loads((bench.root / "runs/previous/summary.json").read_text()) == before


def test_a_ticket_is_edited_and_resealed(bench):
    bench.edit("corpus/cases/is-weekend/ticket.md", "Say whether", "Tell whether")
    bench.coldpass("seal")
    bench.run()
    assert all("Tell whether" in call["messages"][1]["content"] for call in bench.calls)
    assert (len(bench.calls), bench.verdicts) == (24, 8)


def test_a_vector_is_edited_and_resealed(bench):
    bench.edit("corpus/cases/is-weekend/vectors.json", '"args": [8]', '"args": [9]')
    bench.seal()
    bench.run()
    assert (bench.calls, bench.verdicts) == ([], 8)


def test_n_goes_from_3_to_4(bench):
    before = bench.replies()
    bench.run("n=4")
    new = [json.loads(reply) for name, reply in bench.replies().items() if name not in before]
    assert (len(bench.calls), {reply["request"]["sample"] for reply in new}, bench.verdicts) == (12, {3}, 0)


def test_a_pull_into_an_empty_store_buys_nothing_again(bench, tmp_path):
    bench.shell("dvc", "remote", "add", "--default", "folder", str(tmp_path / "remote"))
    bench.shell("git", "commit", "-am", "Add a remote")
    bench.shell("dvc", "push")
    bench.shell("git", "clone", ".", str(tmp_path / "clone"))
    clone = Bench(tmp_path / "clone")
    clone.server = bench.server
    clone.shell("dvc", "pull")
    assert (clone.summary, clone.replies()) == (bench.summary, {})
    clone.run("n=4")
    assert len(clone.calls) == 12
    assert bench.replies().items() < clone.replies().items()


def test_a_toolchain_changes(bench):
    bench.write("library/version.txt", "2")
    bench.run()
    assert (bench.calls, bench.verdicts) == ([], 9)
    assert "generate" not in [work.stage for work in bench.log]


def test_the_reports_template_is_edited(bench, tmp_path, monkeypatch):
    import coldpass

    shutil.copytree(os.path.dirname(coldpass.__file__), tmp_path / "library/coldpass")
    with (tmp_path / "library/coldpass/report/templates/report.md").open("a") as template:
        template.write("\nA new last line.\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "library"))
    bench.run()
    assert (bench.calls, bench.verdicts, {work.stage for work in bench.log}) == ([], 0, {"preflight", "report"})
    assert "A new last line." in (bench.root / "runs/current/report.md").read_text()


def test_one_byte_of_a_task_is_edited_with_size_and_mtime_kept(bench):
    path = "corpus/cases/is-weekend/vectors.json"
    before = (bench.root / path).stat()
    bench.edit(path, "[5]", "[4]")
    os.utime(bench.root / path, ns=(before.st_atime_ns, before.st_mtime_ns))
    for command in (
        ["dvc", "repro", "--single-item", "--force", "generate"],
        ["coldpass", "run", *bench.overrides(), "n=4"],
    ):
        bench.count(*command, ok=False)
        assert (bench.calls, bench.verdicts) == ([], 0)
        assert f"changed: {path}" in bench.said


def test_a_stale_params_file_is_refused(bench):
    bench.edit("conf/config.yaml", "n: 3", "n: 5")
    bench.count("dvc", "repro", ok=False)
    assert "conf/ has changed since params.yaml was composed. Run `coldpass run`" in bench.said


def test_a_chosen_card_that_is_gone_is_not_left_out_in_silence(bench):
    bench.edit("params.yaml", "card:\n  full:", "card:\n  terse: {about: Gone}\n  full:")
    bench.count("dvc", "repro", ok=False)
    assert "there is no cards/<arm>.terse.md" in bench.said


def test_a_broken_toolchain_is_a_fault_and_no_call_is_made(bench):
    bench.edit("arms/python/driver.py", "return int.__repr__(value)", "return '0'")
    bench.run("n=4", ok=False)
    assert "The arm python gives `wrong` for the reference of boxes-needed" in bench.said
    assert bench.calls == []


def test_published_replies_count_as_stored_and_another_toolchain_is_named(bench):
    bench.coldpass("publish", "first")
    assert "--replace" in bench.coldpass("publish", "first", ok=False)
    for folder in (bench.project.store, "runs/current", ".dvc/cache"):
        shutil.rmtree(bench.root / folder)
    bench.run()
    assert (bench.calls, bench.verdicts, "36 reused, 0 new" in bench.said) == ([], 12, True)
    assert bench.summary == json.loads((bench.root / "runs/published/first/summary.json").read_text())

    bench.write("library/version.txt", "2")
    bench.edit(
        "arms/starlark/driver.py",
        '["value", value] if',
        '["other", "no"] if value == False and type(value) == "bool" else ["value", value] if',
    )
    bench.run()
    assert "The toolchain of starlark differs from that of the published run first" in bench.said
    assert (bench.firsts, len(bench.calls)) == ([], 9)


def test_a_blind_repair_shows_no_error_and_sandbox_off_is_recorded(bench):
    bench.run("repair=blind", "sandbox=off", "card=none", "n=1")
    assert [call["messages"][3]["content"].startswith("That answer failed.\n\nFix it.") for call in bench.calls] == [
        True
    ] * 2
    assert bench.summary["cells"]["python"]["pass_at_2e"] is None
    assert json.loads((bench.root / "runs/current/run.json").read_text())["sandbox"] == "off"


@pytest.mark.slow
def test_experiments_share_the_store_and_lose_nothing(bench):
    def sets(*overrides):
        return [word for override in (*bench.overrides(), *overrides) for word in ("-S", override)]

    before = bench.replies()
    bench.write("cards/starlark.terse.md", "You write Starlark. Be brief!")
    bench.shell("git", "add", "cards")
    bench.shell("git", "commit", "-m", "Add a card")
    bench.count("dvc", "exp", "run", "--name", "least", *sets("card=minimal"))
    assert (bench.calls, set(bench.summary["cells"])) == ([], {"python", "starlark-minimal"})
    for name, card in (("plain", "none"), ("terse", "[none,terse]")):
        bench.shell("dvc", "exp", "run", "--queue", "--name", name, *sets("n=4", f"card={card}"))
    bench.count("dvc", "exp", "run", "--run-all", "--jobs", "2")
    assert len(bench.calls) == len(bench.replies()) - len(before) == 2 * 3 + 4 * 3
    assert before.items() < bench.replies().items()
    table = bench.shell("dvc", "exp", "show", "--csv").splitlines()
    assert "starlark-terse.pass_at_1" in table[0]
    assert all(any(line.startswith(name) and ",0.5," in line for line in table) for name in ("least", "plain", "terse"))


@pytest.mark.parametrize("slip", ["suite=casse", "tasks=[boxes-neded]"])
def test_a_slip_costs_nothing(bench, slip):
    bench.run("n=1")
    before = {name: contents(bench.root / "runs" / name) for name in ("current", "previous")}
    params = (bench.root / "params.yaml").read_text()
    bench.run(slip, ok=False)
    assert {name: contents(bench.root / "runs" / name) for name in before} == before
    assert (bench.root / "params.yaml").read_text() == params


@pytest.mark.parametrize("command", [["coldpass", "run"], ["dvc", "repro"]])
def test_another_runs_records_give_no_rate_and_the_folder_is_fixed(bench, command):
    own, summary = contents(bench.root / "runs/current"), bench.summary
    bench.run("trial=1")
    foreign = contents(bench.root / "runs/current")
    bench.run()
    for name in RECORDS:
        (bench.root / "runs/current" / name).write_bytes(foreign[name])
    with pytest.raises(Problem, match="not those that this run asked for"):
        reporting.report(bench.project)

    bench.shell("dvc", "commit", "--force")  # As if a stage had written them: DVC's cache now vouches for them.
    bench.count(*command, *(bench.overrides() if command[0] == "coldpass" else ()))
    assert (bench.calls, bench.summary) == ([], summary)
    assert all((bench.root / "runs/current" / name).read_bytes() == own[name] for name in RECORDS)


def test_verdicts_that_were_cleaned_away_do_not_come_back_from_dvcs_cache(bench):
    bench.coldpass("gc", "--delete")
    bench.run()
    assert (bench.calls, bench.verdicts) == ([], 12)
    assert not (bench.root / "runs/previous").exists()


def test_paid_replies_outlast_git_clean_and_worktrees(bench, tmp_path):
    bench.shell("git", "clean", "-xfd")
    bench.run()
    assert bench.calls == []

    bench.shell("git", "worktree", "add", str(tmp_path / "second"))
    second = Bench(tmp_path / "second")
    second.server = bench.server
    second.run("n=4")
    assert len(second.calls) == 12
    assert "runs/store" not in second.shell("git", "status", "--porcelain")
    assert len(find_garbage(bench.project).paid) == 0

    bench.shell("git", "worktree", "remove", "--force", str(second.root))
    assert len(find_garbage(bench.project).paid) == 12
    bench.run("n=4")
    assert bench.calls == []


def test_a_kill_while_dvc_writes_its_own_files_needs_no_repair_by_hand(bench):
    bench.write(".dvc/tmp/rwlock", "")
    bench.write("dvc.lock", "")
    bench.run()
    assert (bench.calls, bench.verdicts) == ([], 0)
