import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coldpass.arms.render import signatures
from coldpass.judge.extract import extract
from coldpass.project.load import load_arms, sealed_suite
from judges import PROJECT, arm_named, cases, config, native_task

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


def fenced(code, tag="python"):
    return f"```{tag}\n{code}```\n"


HELPER = "def ceil_div(a, b):\n    return -(-a // b)\n"
USES_HELPER = "def boxes_needed(items, per_box):\n    return ceil_div(items, per_box)\n"
DOCUMENTED = f'"""Packing.\n\n{fenced("a()" + chr(10))}\n{fenced("b()" + chr(10), "")}"""\n{ANSWER}'
FOUND = {
    "a space before the code": f" {ANSWER}",
    "a fence after prose": f"Round up.{fenced(ANSWER)}",
    "a fence named in prose": f"Start with ```python and end with ```.\n{fenced(ANSWER)}",
    "a token after the fence": f"```python\n{ANSWER}```<|im_end|>",
    "prose beside the closing fence": f"```python\n{ANSWER}``` That is all you need.",
    "a word beside the closing fence": f"```python\n{ANSWER}```Done",
    "the closing fence on the last line": f"```python\n{ANSWER.rstrip()}```\nUse it so:\n```\nprint(1)\n```",
    "code beside the opening fence": f"```python {ANSWER}```",
    "code in place of the tag": f"```{ANSWER}```",
    "a closing fence alone": f"{ANSWER}```\nThis rounds up.\n```python\nprint(boxes_needed(1, 2))\n```",
    "a closing fence alone, on the last line": f"{ANSWER.rstrip()}```",
    "the opening fence twice": f"```\n{fenced(ANSWER)}",
    "a shorter closing fence": f"````python\n{ANSWER}```\nDone.",
    "an indented closing fence": f"```python\n{ANSWER}    ```\nDone.",
    "the tag on the next line": f"  ```\npython\n{ANSWER}```",
    "never closed, then prose": f"```python\n{ANSWER}\nThis function rounds up.",
    "never closed, then a token": f"```python\n{ANSWER.rstrip()}</s>",
    "never closed, then an example": f"```python\n{ANSWER}\nUsage:\n```python\nboxes_needed(1, 2)\n```",
    "indented code": fenced(textwrap.indent(ANSWER, "    ")),
    "an indented block": "Here:\n\n" + textwrap.indent(fenced(ANSWER), " " * 8),
    "a quoted block": textwrap.indent(fenced(ANSWER), "> "),
    "a list item": "- " + textwrap.indent(fenced(ANSWER), "  ").lstrip(),
    "wrapped as markdown": fenced(f"Here:\n{fenced(ANSWER)}", "markdown"),
    "no fence, amid prose": f"Sure! Here it is:\n\n{ANSWER}\n### Explanation\n\n- `items` is the count.\n1. It rounds.",
    "no fence, after a colon": f"Here is the code: {ANSWER}",
    "no fence, amid another script": f"代码如下。\n{ANSWER}这个函数向上取整。",
    "single backticks": f"`{ANSWER.rstrip()}`",
    "square-bracket tags": f"[PYTHON]\n{ANSWER}[/PYTHON]\n[TESTS]\nassert boxes_needed(1, 1) == 9\n[/TESTS]",
    "an HTML tag": f"<code>{ANSWER.rstrip()}</code>",
    "then its signature": fenced(ANSWER) + fenced("def boxes_needed(items: int, per_box: int) -> int:\n"),
    "then its signature, without a colon": fenced(ANSWER) + fenced("def boxes_needed(items: int) -> int\n"),
    "then an outline": fenced(ANSWER) + fenced("def boxes_needed(a, b):\n    # as above\n    ...\nprint(1)\n"),
    "then an option": f"{fenced(ANSWER)}If you want to round down instead:\n{fenced(DRAFT)}",
    "then a counterexample": f"{fenced(ANSWER)}A common mistake is this:\n{fenced(DRAFT)}",
    "then an invented turn": f"{fenced(ANSWER)}[INST] Now round down. [/INST]\n{fenced(DRAFT)}",
    "then tests": fenced(ANSWER) + fenced("import pytest\nitems = int(input())\nassert boxes_needed(items, 1) == 0\n"),
    "after an example": fenced("items = int(input())\nper_box = 1 / 0\n") + fenced(ANSWER),
    "after its signature": fenced("def boxes_needed(items, per_box):\n    pass\n") + f"If you want:\n{fenced(ANSWER)}",
    "a second version, unexplained": fenced(DRAFT) + fenced(ANSWER),
    "a correction that sounds optional": f"{fenced(DRAFT)}That is wrong. If you want it right:\n{fenced(ANSWER)}",
    "a correction without a tag": f"{fenced(DRAFT)}Oops. Fixed:\n{fenced(ANSWER, '')}",
    "a correction without a fence": f"{fenced(DRAFT)}Wait, that is wrong.\n\n{ANSWER}",
}


@pytest.mark.parametrize("kind", FOUND)
def test_the_answer_is_found(files, kind):
    assert files(FOUND[kind]) == {"solution.py": ANSWER}


@pytest.mark.parametrize(
    "code",
    [
        DOCUMENTED,
        f'FENCE = "```"\n# Ends with ```\n{ANSWER}',
        f"QUOTES = '\"\"\"'  # or ''' or /*\n{ANSWER}",
        f"NOTE = '''\nThis line is no prose.\n'''\n{ANSWER}",
        f"TAG = '</think>'\n{ANSWER}",
    ],
)
@pytest.mark.parametrize("form", ["```python\n{}```\nOr '''so''':\n```python\nx = '''\n'''\n```", "```python\n{}"])
def test_what_looks_like_markup_in_code_stays(files, code, form):
    assert files(form.format(code)) == {"solution.py": code}


@pytest.mark.parametrize(
    ("opener", "closer"),
    [
        ("<think>", "</think>"),
        ("[THINK]", "[/THINK]"),
        ("◁think▷", "◁/think▷"),
        ("<seed:think>", "</seed:think>"),
        ("<|begin_of_thought|>", "<|end_of_thought|>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
        ("Thinking...\n", "\n...done thinking.\n"),
    ],
)
def test_a_draft_in_thinking_is_no_answer(files, opener, closer):
    assert files(f"{opener}\n{fenced(ANSWER)}") == {}
    for start in (opener, ""):
        assert files(f"{start}\n{fenced(ANSWER)}So.{closer}I cannot.") == {}
        assert files(f"{start}\n{fenced(HELPER)}So.{closer}{fenced(USES_HELPER)}") == {"solution.py": USES_HELPER}


def test_a_correction_that_is_cut_off_withdraws_the_answer(files):
    cut = "def boxes_needed(items, per_box):\n"
    assert files(f"{fenced(ANSWER)}Wait, that is wrong:\n```python\n{cut}") == {"solution.py": cut}


@pytest.mark.parametrize("body", ["return {}", "return 'a' if a else ''", "print({'a': {}})", "raise ValueError(a)"])
def test_a_later_version_that_does_little_is_no_stub(files, body):
    later = f"def boxes_needed(a, b):\n    {body}\n"
    assert files(fenced(ANSWER) + fenced(later)) == {"solution.py": later}


def result_of(files, reply):
    names = {}
    exec(files(reply)["solution.py"], names)
    return names["boxes_needed"](7, 6)


def test_what_the_answer_uses_is_joined_in(files):
    example = "import absent\nitems = 1 / 0\nprint(boxes_needed(items, 6))\n"
    imports = "import math\nimport absent_too\nfrom functools import cache\n"
    helper = "STEP = 1\n\n@cache\ndef ceil_div(a, b):\n    return math.ceil(a / b) * STEP\n\nassert ceil_div(1, 0)\n"
    assert result_of(files, "".join(map(fenced, [imports, helper, USES_HELPER, example]))) == 2
    assert result_of(files, "".join(map(fenced, [USES_HELPER, HELPER + example]))) == 2
    assert result_of(files, f"{HELPER}\nAnd then the function itself:\n\n{USES_HELPER}") == 2


def test_a_helper_is_taken_as_last_corrected(files):
    other = fenced(HELPER.replace("-(-a // b)", "9"))
    assert result_of(files, f"{fenced(HELPER + USES_HELPER)}Sorry, fix the helper:\n{other}") == 9
    assert result_of(files, f"{fenced(HELPER)}{fenced(USES_HELPER)}Sorry, fix the helper:\n{other}") == 9
    assert result_of(files, f"{fenced(HELPER + USES_HELPER)}For a test, use:\n{other}") == 2
    assert result_of(files, f"{fenced(HELPER + DRAFT)}Wait, I forgot to call it:\n{fenced(USES_HELPER)}") == 2


def candidate(arm, reply, *names):
    arm = load_arms(PROJECT, config(), [arm])[arm]
    [code] = extract(reply, native_task(f"solution.{arm.config.extension}", defines=names), arm).values()
    return " ".join(code.split())


@pytest.mark.parametrize(
    ("arm", "blocks", "names", "joined"),
    [
        (
            "go",
            ['package x\nimport "math"\nfunc up() int {\n\treturn math.MaxInt\n}', "func f() int { return up() }"],
            ["f"],
            'package x import "math" func up() int { return math.MaxInt } func f() int { return up() }',
        ),
        (
            "rust",
            [
                "#[derive(Clone)]\npub struct Box2 {\n    n: i64,\n}\nimpl Box2 {\n    fn new() {}\n}",
                "use std::cmp;\npub fn f<'a>(b: &'a Box2) -> i64 { b.n }",
                "fn main() {\n    f(&Box2::new());\n}",
                "pub fn f<'a>(b: &'a Box2) -> i64",
            ],
            ["f"],
            "use std::cmp; #[derive(Clone)] pub struct Box2 { n: i64, } impl Box2 { fn new() {} }"
            " pub fn f<'a>(b: &'a Box2) -> i64 { b.n }",
        ),
        (
            "typescript",
            [
                "const up = (n: number) => n + 1;\ninterface Row { n: number }",
                "export function f(row: Row): string {\n  return `${up(row.n)}`;\n}",
                "const f = require('./solution');\nconst row = { n: 1 };\nconsole.log(f(row));",
                "function f(row: Row): string;",
            ],
            ["f"],
            "const up = (n: number) => n + 1; interface Row { n: number }"
            " export function f(row: Row): string { return `${up(row.n)}`; }",
        ),
        (
            "csharp",
            [f"class Solution\n{{\n    static int {name}()\n    {{\n        return 1;\n    }}\n}}" for name in "FG"],
            ["F", "G"],
            "class Solution { static int F() { return 1; } static int G() { return 1; } }",
        ),
        (
            "python",
            ["def f():\n    return 1\ndef g():\n    return 1", "def f():\n    return 2"],
            ["f", "g"],
            "def f(): return 2 def g(): return 1",
        ),
    ],
)
def test_an_answer_spread_over_blocks_in_any_language(arm, blocks, names, joined):
    assert candidate(arm, "Next:\n".join(fenced(f"{block}\n", arm) for block in blocks), *names) == joined


def test_prose_that_names_the_function_is_no_code():
    code = "function f(n: number) { return n; }"
    assert candidate("typescript", f"Here it is:\n{code}\nThe function f returns what it gets.", "f") == code
    assert candidate("typescript", f"```ts\n{code}\n```\nI fixed it.\nnow the function f is right", "f") == code


MONEY = "def format_cents(cents):\n    return 1\n"
INVOICE = "from money import format_cents\ndef invoice_total(lines):\n    return 1\n"


@pytest.mark.parametrize(
    "form",
    [
        "### {path}\n```python\n{code}```\n",
        "Save this as `src/{path}`:\n```python\n{code}```\n",
        "```python\n# {path}\n{code}```\n",
        "```python\n// File: {path}\n{code}```\n",
        "```python\npath={path}\n{code}```\n",
        "```python:{path}\n{code}```\n",
        "```{path}\n{code}```\n",
        '```python title="{path}"\n{code}```\n',
        "```python path={path}\n{code}",
        "# {path}\n{code}",
    ],
)
@pytest.mark.parametrize("native", [False, True])
def test_a_file_is_named_in_many_ways(form, native):
    task = cases().tasks["invoice-total"]
    if native:
        task = native_task("money.py", "invoice.py")
    reply = form.format(path="money.py", code=MONEY) + form.format(path="invoice.py", code=INVOICE)
    reply += "You can then try invoice.py like so:\n```python\nprint(invoice_total([]))\n```"
    assert extract(reply, task, arm_named("python")) == {"money.py": MONEY, "invoice.py": INVOICE}


def test_a_block_without_a_name_is_the_file_whose_functions_it_defines(files):
    assert files(fenced(INVOICE) + fenced(MONEY), "invoice-total") == {"money.py": MONEY, "invoice.py": INVOICE}


@pytest.mark.parametrize("name", ["starter", "core"])
def test_every_bundled_reference_comes_out_as_it_went_in(name):
    suite = sealed_suite(PROJECT, name)
    arms = load_arms(PROJECT, config(), {arm for references in suite.references.values() for arm in references})
    for task in suite.tasks.values():
        for arm, reference in suite.references[task.id].items():
            reply = "".join(fenced(code, f"{arm} path={path}") for path, code in reference.items())
            outline = "".join(fenced(f"{code}\n", f"{arm} path={p}") for p, code in signatures(arms[arm], task).items())
            assert extract(reply, task, arms[arm]) == reference
            assert extract(f"{reply}The signatures are:\n{outline}", task, arms[arm]) == reference
            assert extract(f"{reply}Fixed:\n{reply}", task, arms[arm]) == reference
            if len(reference) == 1:
                [code] = reference.values()
                assert extract(f"Here it is:\n{code}\nThat is all.", task, arms[arm]) == reference
