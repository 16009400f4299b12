import signal
import subprocess

import pytest

from buying import KEY, Shop, shop_fixture, until  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.command import prompt_text
from coldpass.models.config import model_config
from coldpass.records.replies import Message, Usage


def command(text, **settings):
    return model_config("command", id="mine", command=text, **settings)


def test_the_conversation_is_one_text():
    turns = [("system", "card"), ("user", "ticket"), ("assistant", "code"), ("user", "error")]
    assert prompt_text([Message(*turn) for turn in turns]) == (
        "<system>\ncard\n</system>\n\n<user>\nticket\n</user>\n\n"
        "<assistant>\ncode\n</assistant>\n\n<user>\nerror\n</user>\n"
    )


def test_the_reply_is_what_it_prints_and_has_no_usage(shop):
    [reply] = shop.buy(command("cat; echo noise >&2"))
    assert reply.text == prompt_text(reply.request.messages)
    assert (reply.model, reply.usage, reply.cost_usd, shop.work.spent_usd) == ("mine", Usage(), None, None)


def test_each_call_starts_in_an_empty_folder(shop):
    assert [reply.text for reply in shop.buy(command("ls -A; touch left; ls -A"), 2, concurrency=1)] == ["left\n"] * 2


@pytest.mark.parametrize("place", ["corpus/vectors.json", "runs/store/reply.json"])
def test_it_cannot_read_the_corpus_or_the_store(shop, tmp_path, place):
    (tmp_path / place).parent.mkdir()
    (tmp_path / place).write_text("answers")
    (tmp_path / "own").write_text("own")
    model = command(f"cat {tmp_path}/own {tmp_path / place}")
    with pytest.raises(Problem, match="Permission denied"):
        shop.buy(model)
    assert shop.buy(model, confined=False)[0].text == "ownanswers"


def test_it_writes_only_where_it_is_allowed_to(shop, tmp_path):
    (tmp_path / "logs").mkdir()
    text = f"echo line > {tmp_path}/logs/log && echo done"
    with pytest.raises(Problem, match=r"model\.writable"):
        shop.buy(command(text))
    shop.buy(command(text, writable=[str(tmp_path / "logs")]))
    assert (tmp_path / "logs/log").read_text() == "line\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("echo half; echo bad key $DUMMY_KEY >&2; exit 3", r"status 3: bad key \[key\]"),
        ("false | cat", "status 1"),
        ("no-such-program", "not found"),
        ("echo 401 >&2", "only to standard error: 401"),
        ("true", "printed nothing"),
        ("echo", "printed nothing"),
        ("sleep 30", "model.timeout_seconds=1"),
    ],
)
def test_a_failure_is_a_fault_and_no_reply(shop, text, cause):
    with pytest.raises(Problem, match=cause):
        shop.buy(command(text, timeout_seconds=1 if "sleep" in text else 60))
    assert shop.stored == 0


def test_it_gets_the_users_key_but_cannot_store_it(shop):
    assert shop.buy(command("echo $DUMMY_KEY ${#DUMMY_KEY}"))[0].text == f"[key] {len(KEY)}\n"


def test_a_cap_that_cannot_hold_is_refused(shop):
    with pytest.raises(Problem, match="cannot cap"):
        shop.buy(command("cat"), budget_usd=1)


def test_an_interrupt_keeps_the_commands_under_way_and_starts_no_more(shop, tmp_path):
    (logs := tmp_path / "logs").mkdir()
    text = f"mktemp -p {logs} >&2; until test -e {tmp_path}/logs/go; do sleep 0.05; done; echo reply"
    with shop.start(command(text, writable=[str(logs)]), 9, concurrency=2) as process:
        until(lambda: len(list(logs.iterdir())) == 2)
        process.send_signal(signal.SIGINT)
        assert any("in flight" in line for line in process.stderr)
        (logs / "go").touch()
        process.stderr.read()
    assert shop.stored == len(list(logs.glob("tmp*"))) == 2


def test_a_command_cannot_read_the_cards_of_any_worktree(tmp_path):
    main, other = tmp_path / "main", tmp_path / "other"
    (main / "cards").mkdir(parents=True)
    (main / "cards/toy.md").write_text("The card.")
    (main / "notes.md").write_text("The notes.")
    git = ["git", "-C", str(main), "-c", "user.name=tests", "-c", "user.email=tests"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Add a card"], ["worktree", "add", str(other)]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    reader = command(f"cat {main}/cards/toy.md {other}/cards/toy.md {other}/notes.md; true")
    assert Shop(main).buy(reader)[0].text == "The notes."
