import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coldpass.judge.extract import extract
from judges import arm_named, cases

ANSWER = "def boxes_needed(items, per_box):\n    return 1\n"
DRAFT = ANSWER.replace("1", "0")

prose = st.text("abc .,*_#<>\n", max_size=60).map(lambda text: f"Prose {text} end.")
lines = st.lists(st.text("ab `~\t#'\"é🚀<>", max_size=12).map(lambda line: f"# {line}\n"), max_size=5).map("".join)


@pytest.fixture(scope="module")
def files():
    arm = arm_named("python")
    return lambda reply, task="boxes-needed": extract(reply, cases().tasks[task], arm)


@given(
    prose,
    prose,
    lines,
    st.sampled_from(["```", "~~~", "`````"]),
    st.sampled_from(["", "py", "Python", "python title=x"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_a_fenced_answer_comes_out_exactly(files, before, after, more, fence, tag, line_end):
    reply = f"{before}\n\n{fence}{tag}\n{ANSWER}{more}{fence}\n{after}".replace("\n", line_end)
    assert files(reply) == {"solution.py": ANSWER + more}


@given(prose, st.booleans())
def test_thinking_never_gives_the_answer(files, said, opened):
    thinking = f"{'<think>' * opened}{said}\n\n```python\n{DRAFT}```\n</think>\n"
    assert files(f"{thinking}No.") == {}
    assert files(f"{thinking}```python\n{ANSWER}```") == {"solution.py": ANSWER}


@given(
    st.lists(
        st.sampled_from(
            ["```", "python ", "path=", "money.py", "../", "/", "\n", "x", '"', "<think>", "</think>", "> "]
        )
    )
)
def test_only_the_tasks_own_paths_come_out(files, pieces):
    assert set(files("".join(pieces), "invoice-total")) <= {"money.py", "invoice.py"}


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (f"<answer>\n```python\n{ANSWER}```\n</answer>", ANSWER),
        (f"```python\n{ANSWER}```\n```text\n{DRAFT}```", ANSWER),
        (f"```js\n{ANSWER}```\n```python\nprint(1)\n```", ANSWER),
        (f"```python\n{ANSWER}```\n```python\n```", ANSWER),
        (f"Like so:\n\n{textwrap.indent(ANSWER, '    ')}", ANSWER),
        (f"```python\n{ANSWER}TAG = '''\n</think>\n'''\n```", f"{ANSWER}TAG = '''\n</think>\n'''\n"),
        (f"```python\n{ANSWER}```\n<thinking>\n```python\n{DRAFT}```\n</thinking>", ANSWER),
        (f"<think>\n```python\nunclosed\n</think>\n```python\n{ANSWER}```", ANSWER),
        (f"<think>\n```python\n{DRAFT}```", None),
        ("```bash\nls\n```", None),
    ],
)
def test_which_block_counts(files, reply, code):
    assert files(reply).get("solution.py") == code
