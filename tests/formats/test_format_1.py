"""What the first release stored. The folder `1/` is never edited or made again: every release must open it whole."""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import coldpass
from coldpass.runs.folder import read_samples
from coldpass.store.batches import BatchStore
from coldpass.store.ledger import Ledger
from coldpass.store.replies import ReplyStore
from frameworks import Workshop
from publishing import PAGES, contents
from schemas import FOLDER, KINDS, schema

FROZEN = Path(__file__).with_name("1")
CHAT = ["model=openai", "model.id=fake", "model.base_url=http://127.0.0.1:18765/v1", "model.max_tokens=100"]
CHAT += ["model.price.input=1", "model.price.output=2", "suite=small", "arm=[starlark,python]", "card=none", "n=2"]
AGENT = ["model=agent", "model.id=script", "model.command=echo 'echo goodbye' > app.sh", "suite=kit", "arm=kit"]
AGENT += ["card=full", "n=1"]


@pytest.fixture
def old(tmp_path):
    project = Workshop(tmp_path / "project")
    shutil.rmtree(project.root / "corpus")
    shutil.copytree(FROZEN, project.root, dirs_exist_ok=True)
    return project


def test_the_runs_load_and_rejudge_as_they_are(old):
    for name, cell, passed, attempts in (("chat", "python", 4, 14), ("agent", "kit-full", 1, 1)):
        assert "Its records hold" in old.coldpass("verify", name, ok=False)
        assert "Flips: 0" in old.coldpass("rejudge", name, "--check")
        run = coldpass.load_run(old.root / "runs/published" / name)
        assert (run.summary["cells"][cell]["pass_at_1"]["passed"], len(run.attempts)) == (passed, attempts)
    assert "Pins that hold: 1 of 1" in old.coldpass("replay")


def test_the_runs_verify_once_they_are_drawn_anew_with_the_same_figures(old):
    assert old.coldpass("upgrade").count("No figure that it stated differs.") == 2
    for name in ("chat", "agent"):
        assert "verifies" in old.coldpass("verify", name)
        frozen = contents(FROZEN / "runs/published" / name)
        drawn = contents(old.root / "runs/published" / name)
        assert drawn.keys() == frozen.keys()
        assert {path for path in frozen if frozen[path] != drawn[path]} <= PAGES


def test_the_store_answers_every_request(old):
    store = old.root / "runs/store"
    replies = ReplyStore(store)
    for sample in read_samples(old.root / "runs/published/chat"):
        assert replies.get(sample.first.reply.key) == sample.first.reply
    assert Ledger(store, "run").charges() == {"call": 0.25}
    assert [(batch.id, len(batch.requests)) for batch in BatchStore(store).all()] == [("msgbatch_1", 1)]
    shutil.rmtree(old.root / "runs/published")
    assert "14 reused, 0 new" in old.coldpass("run", *CHAT, "model.api_key_env=NO_KEY_SO_NO_CALL")
    said = old.coldpass("compare", str(FROZEN / "runs/published/chat"), "current", "--fail-on", "regression")
    assert said.count("with the same first replies: 0 fixed, 0 broken") == 2
    assert "1 reused, 0 new" in old.coldpass("run", *AGENT)


@pytest.mark.parametrize("name", KINDS)
def test_the_schemas_are_todays_and_fit_the_first_release(name):
    published = json.loads((FOLDER / f"{name}.json").read_text())
    assert published == json.loads(json.dumps(schema(name))), "run tests/schemas.py"
    documents = [
        yaml.safe_load(text) if path.suffix == ".yaml" else json.loads(text)
        for path in FROZEN.glob(KINDS[name][1])
        for text in (path.read_text().splitlines() if path.suffix == ".jsonl" else [path.read_text()])
    ]
    assert documents
    for document in documents:
        jsonschema.validate(document, published)


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("reply", ["gc"]),
        ("seal", ["check", "--suite", "small", "--arm", "python"]),
        ("suite", ["tasks"]),
        ("task", ["tasks"]),
        ("run", ["verify", "chat"]),
        ("manifest", ["verify", "chat"]),
        ("index", ["tasks"]),
        ("pin", ["replay"]),
    ],
)
def test_a_newer_format_is_refused_whatever_its_shape(old, name, command):
    for path in old.root.glob(KINDS[name][1]):
        path.write_text('{"format": 2, "new": []}')
    if name == "reply":
        shutil.rmtree(old.root / "runs/published")
    assert "has format 2, from a newer coldpass. Upgrade coldpass." in old.coldpass(*command, ok=False)
