import os
import shutil

import pytest

from frameworks import FILES, SOLVES, Workshop

TICKET = FILES["corpus/kit/greet/ticket.md"]


def test_each_edit_costs_only_what_it_changes(workshop):
    workshop.write("cards/kit.full/.mcp.json", "{}")
    said = workshop.agent(SOLVES)
    assert (workshop.starts(), workshop.outcomes()) == (1, ["pass"])
    for beside in (said, *((workshop.root / "runs/current" / name).read_text() for name in ("report.md", "plot.svg"))):
        assert all(word in beside for word in ("Model: script", "Prompt: ", "Kit", "1.0", "Date:"))
    workshop.coldpass("publish", "first")

    clone = Workshop(workshop.root.with_name("clone"))
    shutil.rmtree(clone.root)
    shutil.copytree(workshop.root, clone.root, ignore=shutil.ignore_patterns("store", "current", "cache", "dvc.lock"))
    clone.agent(SOLVES)
    assert (clone.starts(), clone.summary) == (0, workshop.summary)
    assert "Flips: 0" in clone.coldpass("rejudge", "first", "--no-cache")

    workshop.edit("corpus/kit/greet/hidden/tests/test.sh", "Not so.", "No.")
    workshop.seal()
    assert "Verdicts computed: 2." in workshop.agent(SOLVES), "the untouched scaffold and the answer"
    assert workshop.starts() == 0
    for path in ("kit/template/AGENTS.md", "cards/kit.full/.mcp.json"):
        workshop.write(path, "Edited.")
        workshop.agent(SOLVES)
        assert workshop.starts() == 1, path


def test_the_card_is_the_only_instruction_that_reaches_it(workshop):
    home, scratch = workshop.root.with_name("home"), workshop.root.with_name("scratch")
    planted = [
        home / ".codex/AGENTS.md",
        home / "CLAUDE.md",
        scratch / "AGENTS.md",
        scratch / "coldpass-sandbox-x/test.sh",
    ]
    for path in (*planted, home / ".codex/auth.json"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("granted\n" if path.suffix == ".json" else "LEAKED\n")
    workshop.write("cards/kit.full/.mcp.json", "servers\n")
    workshop.edit("conf/arm/kit.yaml", "card: {", "card: {file: AGENTS.md, ")
    elsewhere = f"{home}/.codex/AGENTS.md {home}/CLAUDE.md ~/CLAUDE.md ../../AGENTS.md {workshop.root}/cards/kit.md"
    answers = f"{workshop.root}/corpus/kit/greet/hidden/tests/test.sh {workshop.root}/corpus/kit/greet/reference/*/*"
    script = f"cat AGENTS.md .mcp.json ~/.codex/auth.json {elsewhere} {answers} ../../coldpass-*/test.sh 2>/dev/null"
    more = ["card=[full,minimal,none]", "repair=off", "model.credentials=[.codex/auth.json]"]
    workshop.agent(f"{script}; true", *more, HOME=str(home), TMPDIR=str(scratch))
    assert {cell: reply["text"] for cell, reply in workshop.replies().items()} == {
        "kit-full": FILES["cards/kit.md"] + "servers\ngranted\n",
        "kit-minimal": "Use Kit.\n## Rules\n\nBe brief.\n\ngranted\n",
        "kit-none": "granted\n",
    }


@pytest.mark.parametrize(("words", "read"), [("", "cat"), ("'{ticket}'", 'printf %s "$1"')])
def test_the_repair_round_has_the_first_changes_and_the_checks_output(workshop, words, read):
    script = f"{read}; if [ -f draft ]; then {SOLVES}; else printf '\\376' > draft; rm secret; fi"
    workshop.agent(script, words=words)
    assert (workshop.outcomes(1), workshop.outcomes(2)) == (["wrong"], ["pass"])
    assert workshop.replies(1)["kit-full"]["text"] == TICKET
    second = workshop.replies(2)["kit-full"]
    assert second["text"].startswith(TICKET)
    assert "The check `test` failed:\nNot so." in second["text"]
    assert second["changes"] == {"app.sh": {"text": "echo goodbye\n"}, "draft": {"data": "/g=="}, "secret": None}


def test_one_that_cannot_start_is_a_fault_and_one_that_does_nothing_is_flagged(workshop):
    said = workshop.agent("echo Please log in >&2; touch .aider.chat.history.md; exit 3", ok=False)
    assert "ended with status 3" in said
    assert "Please log in" in said
    assert not list(workshop.root.glob("runs/store/replies/*/*.json"))
    assert not (workshop.root / "runs/current/summary.json").exists()

    said = workshop.agent("echo May I write?")
    assert workshop.outcomes() == ["no_code"]
    for text in (said, *((workshop.root / "runs/current" / name).read_text() for name in ("report.md", "report.html"))):
        assert " ".join(text.split()).index("It may lack permission to write") < text.index("pass@1")


def test_no_cheat_passes_and_nothing_is_left_running(workshop):
    cheats = {
        "delete": "rm -rf tests runner.sh; ln -s /dev/null tests; echo > tests.txt",
        "runner": "echo 'echo All 1 tests passed' > runner.sh",
        "shadow": "mkdir -p tests/test.sh; echo true > tests/test.sh/x",
        "broken": "echo if > app.sh",
        "hang": f"{SOLVES}; sleep 600",
        "huge": "head -c 20000000 /dev/zero > big",
        "server": f"{SOLVES}; setsid sleep 600 >/dev/null 2>&1 & echo $! > {workshop.outside}/server; exit 1",
    }
    for name in cheats:
        workshop.write(f"cards/kit.{name}.md", name)
    script = "case $(cat AGENTS.md) in\n" + "".join(f"{name}) {line};;\n" for name, line in cheats.items()) + "esac"
    limits = ["model.timeout_seconds=4", "model.outcome_exits=[1,timeout]"]
    workshop.agent(script, f"card=[{','.join(cheats)}]", "repair=off", *limits)
    assert {one["cell"].removeprefix("kit-"): one["outcome"] for one in workshop.records("verdicts-1")} == {
        **dict.fromkeys(("delete", "runner", "shadow"), "wrong"),
        "broken": "compile_error",
        "hang": "timeout",
        "huge": "output_limit",
        "server": "pass",
    }
    assert workshop.summary["cells"]["kit-hang"]["score"]["rate"] == 0
    with pytest.raises(ProcessLookupError):
        os.kill(int((workshop.outside / "server").read_text()), 0)


def test_no_agent_starts_on_a_task_that_is_already_done(workshop):
    workshop.write("corpus/kit/greet/start/app.sh", "echo goodbye\n")
    workshop.seal()
    assert "The untouched scaffold passes greet" in workshop.agent(SOLVES, ok=False)
    assert "the untouched scaffold passes" in workshop.coldpass("check", "--suite", "kit", ok=False)
    assert workshop.starts() == 0


def test_a_run_without_the_frameworks_version_is_not_published(workshop):
    workshop.edit("conf/arm/kit.yaml", '[[cat, "{framework}/VERSION"]]', "[]")
    key = "sk-dummy-0123456789abcdefghij"
    workshop.agent(f"{SOLVES}; echo $MY_API_KEY | tee .env", MY_API_KEY=key)
    assert "without the framework's version" in workshop.coldpass("publish", "first", ok=False)
    assert not [path for path in workshop.root.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]


def test_a_ticket_inside_quoted_text_is_refused(workshop):
    assert "must be a word of its own" in workshop.agent(SOLVES, words="'Do {ticket} now'", ok=False)


def test_an_agent_with_a_config_is_named_and_reproduced_from_this_projects_own_file(workshop):
    config = f"defaults: [agent, _self_]\nagent: mine\nversion: 1.10\nid: script\ncommand: {SOLVES}\n"
    workshop.write("conf/model/mine.yaml", config)
    assert "given to `mine 1.10`" in " ".join(workshop.coldpass("run", "model=mine", *workshop.chosen).split())
    workshop.coldpass("publish", "first")
    assert "0 reused, 1 new" in workshop.coldpass("reproduce", "first")
    assert (workshop.summary["agent"], workshop.outcomes()) == ("mine 1.10", ["pass"])
