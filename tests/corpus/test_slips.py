"""A slip that a parser's own message hides is named."""

import pytest

from coldpass.corpus.files import TaskFile
from coldpass.corpus.parse import parse_json, parse_yaml
from coldpass.errors import Problem
from coldpass.runs.answer_lines import numbered_lines


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```yaml\ntier: S\n```\n", "Remove the Markdown fence"),
        ("tier:\xa0S\ncategory: a\n", "no-break space"),
        ("category: é\naliases:\n\t- a\n", "Indent with spaces"),
        ("tier: s\ncategory: a\n", "The choices are: L, M, S"),
        ("tier: S\ncategory: a\nkind: Native\n", "The choices are: native, neutral, project"),
    ],
)
def test_in_yaml(text, message):
    with pytest.raises(Problem, match=message):
        parse_yaml(text.encode(), "task.yaml", TaskFile)


@pytest.mark.parametrize(
    ("text", "message"),
    [("```json\n[]\n```", "Markdown fence"), ("// Ours.\n[]", "Remove the comment"), ("[\u201ca\u201d]", "curly")],
)
def test_in_json(text, message):
    with pytest.raises(Problem, match=message):
        parse_json(text.encode(), "vectors.json")


def test_an_array_in_place_of_lines(tmp_path):
    (tmp_path / "answers.jsonl").write_text('[\n  {"task_id": "a"}\n]\n')
    with pytest.raises(Problem, match="holds a JSON array"):
        list(numbered_lines(tmp_path / "answers.jsonl"))
