"""What `model=file` makes of a file, without the stages."""

import gzip
import json
import shutil
from functools import partial

import msgspec
import pytest
from msgspec.structs import replace

from coldpass.audit.resample import configure
from coldpass.errors import Problem
from coldpass.models.config import model_config
from coldpass.pipeline.prompts import write_prompts
from coldpass.pipeline.stages import first_round
from coldpass.project.compose import compose
from coldpass.records.replies import Usage
from coldpass.replies.stored import Replies
from coldpass.replies.supplied import SuppliedReplies
from coldpass.runs.study import Study
from projects import Trial

BOXES = "def boxes_needed(items, per_box):\n    return -(-items // per_box)"
CHOSEN = ["suite=cases", "arm=python", "tasks=[boxes-needed,is-weekend]", "model=file", "model.id=mine"]


class Supplier:
    def __init__(self, project, config, folder):
        self.project = project
        self.base = config
        self.folder = folder
        self.path = folder / "replies.jsonl"

    def config(self, model=(), **changes):
        # The id keeps one test's replies from the next.
        settings = {"id": self.folder.name, "path": str(self.path), **dict(model)}
        return replace(self.base, model=model_config("file", **settings), **changes)

    def write(self, lines):
        self.path.write_text("".join(json.dumps(line) + "\n" for line in lines))

    def prompts(self, **changes):
        out = self.folder / "prompts.jsonl"
        write_prompts(self.project, self.config(**changes), out)
        return [json.loads(line) for line in out.read_text().splitlines()]

    def answers(self, reply="No idea.", **changes):
        return [prompt | {"reply": reply} for prompt in self.prompts(**changes)]

    def take(self, **changes):
        """Return the first replies, as `generate` gets them."""
        study = Study(self.project, self.config(**changes))
        held = Replies(self.project)
        supplied = SuppliedReplies(study, held)
        supplied.require_whole(supplied.take(partial(first_round, study), 1), 1)
        supplied.file.name_passed_over()
        return [held[request.key] for _, _, request in first_round(study)]


@pytest.fixture(scope="module")
def composed(tmp_path_factory):
    trial = Trial(tmp_path_factory.mktemp("supplied") / "project")
    shutil.copytree(trial.root / "corpus/cases/is-weekend", trial.root / "corpus/more/boxes-needed")
    task = trial.root / "corpus/cases/boxes-needed/task.yaml"
    task.write_text(task.read_text() + "\naliases: [HumanEval/12]\n")
    trial.seal()
    return trial.project, compose(trial.project, [*CHOSEN, "n=1", "repair=off"])[0]


@pytest.fixture
def user(composed, tmp_path):
    return Supplier(*composed, tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"task_id": "nope"}, ":2: the suite cases has no task 'nope'"),
        ({"cell": "cobol"}, ":2: there is no cell 'cobol'; this run has python"),
        ({"sample": 1}, ":2: attempt 1 of sample 1 of is-weekend in python is unknown: n=1"),
        ({"messages": None}, ":2: Expected `array`, got `null` - at `messages`"),
        ({"messages": [{"role": "user", "content": "An easier task."}]}, ":2 .*`messages` are not what the run asks"),
        ({"reply": None}, ":2 .*it has no `reply`"),
        ({"reply": ["a", "b"]}, ":2: give text under"),
        ({"stop": "content_filter"}, ":2: `stop` is 'content_filter'"),
        ({"usage": {"tokens": 5}}, ":2: `usage` must hold"),
        ({"usage": {"input": -1}}, ":2: `usage.input` must be a whole number"),
        ({"date": "01/02/2024"}, ":2: the date '01/02/2024' is not like"),
    ],
)
def test_a_wrong_line_is_named_and_its_request_is_still_needed(user, change, cause):
    first, second = user.answers()
    user.write([first, second | change])
    with pytest.raises(Problem, match=cause):
        user.take()
    user.write([first])
    assert [prompt["task_id"] for prompt in user.prompts()] == ["is-weekend"]


def test_a_doubled_line_stores_nothing(user):
    first, second = user.answers()
    user.write([first, second, first | {"reply": BOXES}])
    with pytest.raises(Problem, match=r":3: .* is there twice: line 1"):
        user.take()
    user.path.unlink()
    assert len(user.prompts()) == 2


def test_replies_outlast_their_file_and_are_never_replaced(user):
    first, second = user.answers()
    user.write([first])
    with pytest.raises(Problem, match="has no line for attempt 1 of sample 0 of is-weekend in python"):
        user.take()
    user.path = user.folder / "later.jsonl.gz"
    user.path.write_bytes(gzip.compress(b"\xef\xbb\xbf" + json.dumps(second).encode() + b"\r\n\r\n"))
    stored = user.take()
    assert user.take(model={"path": None}) == stored

    user.path = user.folder / "edited.jsonl"
    user.write([first | {"reply": BOXES}, second])
    with pytest.raises(Problem, match=r":1 .*its text differs from the reply already stored"):
        user.take()
    assert user.take(trial=1)[0].text == BOXES


@pytest.mark.parametrize(
    "usage",
    [
        {"input": 7.0, "output": "3"},
        {"prompt_tokens": 7, "completion_tokens": 3},
        {"input_tokens": 7, "output_tokens": 3},
    ],
)
def test_what_a_line_gives_is_kept_and_the_rest_is_null(user, usage):
    first, second = user.answers()
    user.write([first | {"usage": usage, "stop": "max_tokens", "date": "2025-03-01T02:00+02:00"}, second])
    full, bare = user.take()
    assert (full.usage, full.stop, full.date) == (Usage(7, 3), "length", "2025-03-01T00:00:00Z")
    assert (bare.usage, bare.stop, bare.cost_usd) == (Usage(), "end", None)


def test_a_narrower_run_names_the_lines_that_it_does_not_ask(user, capsys):
    first, second = user.answers()
    user.write([first, second, first | {"cell": "starlark-full"}, first | {"attempt": 2}])
    assert len(user.take(tasks=["boxes-needed"])) == 1
    said = capsys.readouterr().err
    assert all(part in said for part in ("not ask is-weekend: 2.", "no cell starlark-full: 3.", "no attempt 2: 4."))


def test_a_repair_of_other_feedback_is_asked_again(user, capsys):
    firsts = user.answers()
    user.write(firsts)
    stale = user.answers(repair="blind")
    user.write(firsts + stale)
    fresh = user.answers(repair="error")
    assert [line["attempt"] for line in fresh] == [2, 2]
    assert ":3 (attempt 2 of sample 0 of boxes-needed in python): its `messages` are not" in capsys.readouterr().err
    user.write(firsts + stale + fresh)
    assert user.prompts(repair="error") == []
    assert "a prompt that has since changed: 3, 4." in capsys.readouterr().err


def test_prompts_never_overwrite_replies(user):
    user.write(user.answers())
    with pytest.raises(Problem, match="holds replies"):
        write_prompts(user.project, user.config(), user.path)


def test_several_suites_share_replies_with_a_run_of_one(user):
    both = {"suite": ["cases", "more"], "tasks": ["boxes-needed"]}
    lines = user.answers(**both)
    assert [line["task_id"] for line in lines] == ["cases/boxes-needed", "more/boxes-needed"]
    user.write(lines)
    assert user.take(**both)[:1] == user.take(tasks=["boxes-needed"])
    user.write([lines[0] | {"task_id": "boxes-needed"}])
    with pytest.raises(Problem, match="may mean cases/boxes-needed or more/boxes-needed"):
        user.take(**both)


def old(*tasks, **fields):
    return [{"task_id": task, "solution": f"# {number}", **fields} for number, task in enumerate(tasks)]


@pytest.mark.parametrize(
    ("lines", "changes", "cause"),
    [
        (old("HumanEval/12"), {}, "no line for 1 of 2 tasks: is-weekend"),
        (old("HumanEval/12", "is-weekend", "Mbpp/2"), {}, r"the suite cases lacks: 'Mbpp/2' \(line 3\)"),
        (old("HumanEval/12", "is-weekend", "is-weekend"), {}, "unequal numbers of lines: is-weekend has 2"),
        (old("HumanEval/12", "is-weekend"), {"n": 2}, "fewer than n=2 lines .* Give n=1"),
        (old("HumanEval/12", "is-weekend"), {"repair": "error"}, "add repair=off"),
        (old("HumanEval/12", "is-weekend", attempt=2), {}, "an old result is a first attempt"),
        (old("HumanEval/12", "is-weekend", solution=None, completion="x"), {}, "no `prompt` for a completion"),
        (old("HumanEval/12") + old("is-weekend", cell="python"), {}, ":2: this line answers `coldpass prompts`"),
    ],
)
def test_old_results_that_do_not_fit_the_run_are_refused(user, lines, changes, cause):
    user.write(lines)
    with pytest.raises(Problem, match=cause):
        user.take(**changes)


def test_a_task_that_the_importer_skipped_is_named_and_stops_nothing(user):
    user.write(old("HumanEval/12", "HumanEval/32", "is-weekend"))
    assert [reply.text for reply in user.take()] == ["# 0", "# 2"]
    assert "'HumanEval/32' (line 2)" in Study(user.project, user.config()).old_results.notices[0]


def test_part_of_a_file_is_scored_on_request_with_the_n_that_every_task_has(user):
    user.write(old("HumanEval/12", "Mbpp/2", "is-weekend", "HumanEval/12", "is-weekend", "is-weekend"))
    overrides = [*CHOSEN, "tasks=[]", "repair=off", "model.partial=true", f"model.path={user.path}"]
    assert configure(user.project, overrides)[0].n == 2
    replies = user.take(model={"partial": True}, n=2, tasks=[])
    assert [(reply.text, reply.form) for reply in replies] == [(f"# {line}", "solution") for line in (0, 3, 2, 4)]


def test_sets_of_old_results_are_told_apart_by_their_dates_and_serve_no_real_prompt(user):
    user.write(old("boxes-needed", "is-weekend", date="2024-03-01"))
    spring = user.take()
    user.write(old("is-weekend", "boxes-needed", date="2024-03-01"))
    with pytest.raises(Problem, match="differs from the reply already stored"):
        user.take()
    user.write(old("is-weekend", "boxes-needed"))
    autumn = user.take(model={"date": "2024-10-01"})
    dated = [(reply.text, reply.date[:10]) for reply in (spring[0], autumn[0])]
    assert dated == [("# 0", "2024-03-01"), ("# 1", "2024-10-01")]
    assert len(user.prompts(model={"path": None})) == 2


def test_evalplus_results_are_read_with_their_date(user):
    answers = {line["task_id"]: [line] for line in old("HumanEval/12", "is-weekend")}
    user.path.write_bytes(msgspec.json.encode({"date": "2024-08-08 17:18", "eval": answers}))
    assert [reply.date for reply in user.take()] == ["2024-08-08T17:18:00Z"] * 2
