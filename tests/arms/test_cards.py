import re

import msgspec
import pytest
from markdown_it import MarkdownIt

from coldpass.arms.cards import cells_of
from coldpass.arms.config import CardConfig
from coldpass.errors import Problem
from coldpass.records.tasks import NativeTask
from judges import arm_named, judge_with
from projects import REPOSITORY

CARD = (REPOSITORY / "cards/starlark.md").read_text()
EXAMPLES = [token.content for token in MarkdownIt().parse(CARD) if token.type == "fence"]


def cards(root, arm, variants=("full", "minimal", "none")):
    return {cell.name: cell.card for cell in cells_of(root, arm, variants, [])}


def with_core(*core):
    arm = arm_named("starlark")
    return msgspec.structs.replace(arm, config=msgspec.structs.replace(arm.config, card=CardConfig(list(core))))


def test_the_three_variants_come_from_one_file():
    made = cards(REPOSITORY, arm_named("starlark"))
    assert made["starlark-full"] == CARD
    first, *rules = made["starlark-minimal"].splitlines()
    assert (first, len(rules)) == (CARD.splitlines()[0], 8)
    assert set(rules) < set(CARD.splitlines())
    assert made["starlark-none"] == "You write Starlark."
    assert cards(REPOSITORY, arm_named("python")) == {"python": "You write Python."}


def test_core_parts_are_sections_items_or_paragraphs_however_the_card_is_saved(tmp_path):
    card = (
        "\ufeffFirst.\r\n\r\n## Keep\r\n\r\n```\r\n## Not a heading\r\n```\r\n## Drop\r\n- one\r\n  more\r\n- two\r\n"
    )
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/starlark.md").write_bytes(card.encode())
    (tmp_path / "cards/starlark.terse.md").write_text("Terse.")
    assert cards(tmp_path, with_core("Keep", "one"), ["full", "minimal", "terse"]) == {
        "starlark-full": card[1:].replace("\r", ""),
        "starlark-minimal": "First.\n## Keep\n\n```\n## Not a heading\n```\n- one\n  more\n",
        "starlark-terse": "Terse.",
    }
    assert list(cards(tmp_path, with_core())) == ["starlark-full", "starlark-none"]
    with pytest.raises(Problem, match="names `three`, and 0 "):
        cards(tmp_path, with_core("three"))


def test_every_example_of_the_starlark_card_runs_and_gives_what_it_says():
    task = NativeTask(id="card", tier="S", category="", ticket="", arm="starlark", tests={"example.star": ""})
    claims = 0
    with judge_with(arm_named("starlark")) as judge:
        for example in EXAMPLES:
            checked, count = re.subn(r"(?m)^(\S.*?)  # (.*)$", r"(\1) == (\2) or fail(\1)", example)
            assert judge(f"```\n{checked}```", task).feedback == ""
            assert judge(f"```\n{checked.replace(') == (', ') != (')}```", task).outcome == "wrong"
            claims += count
    assert claims >= len(EXAMPLES) >= 4
