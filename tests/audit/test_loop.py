"""`rejudge`, `pin` and `replay`, as a toolchain gains a feature."""

import re
from xml.etree import ElementTree

from projects import REPOSITORY, Trial
from publishing import TASKS, WEEKEND, contents

PIN = ["pin", "is-weekend", "--run", "first", "--cell", "starlark-none"]


def test_the_loop_in_the_manual_prints_what_it_says(tmp_path):
    loop = (REPOSITORY / "docs/improving.md").read_text().split("\n## ")[1]
    script = "".join(re.findall(r"(?s)```sh\n(.*?)```", loop))
    said = Trial(tmp_path / "project", bundled=True).shell("bash", "-ec", script)
    assert [line for line in re.search(r"(?s)```text\n(.*?)\n```", loop)[1].split("\n") if line not in said] == []


def test_the_toolchain_gains_an_option_and_the_gain_is_held(publisher):
    published = contents(publisher.first)
    assert "f-strings" in publisher.coldpass("show", "is-weekend", "--run", "first", "--cell", "starlark-none")
    assert "BROKEN" in publisher.coldpass(*PIN)
    assert (publisher.root / "pins/is-weekend-starlark-none-0/answer/solution.star").read_text().strip() == (
        WEEKEND.strip()
    )
    assert "do not hold: 1 of 1" in publisher.coldpass("replay", "--junit", "out/pins.xml", ok=False)
    assert "f-strings" in ElementTree.parse(publisher.root / "out/pins.xml").find(".//failure").text

    publisher.gain_f_strings()
    said = publisher.coldpass("rejudge", "first")
    assert "arm starlark: arms/starlark/driver.py" in said
    assert "is-weekend in starlark-none, sample 0, attempt 1: compile_error → pass\n" in said
    assert "sample 1, attempt 2: compile_error → pass (answers the old error)" in said
    assert "Flips: 4. Calls: 0." in said
    publisher.coldpass("rejudge", "first", "--check", ok=False)
    assert "Better on these tasks: 2 stored answers" in publisher.coldpass(
        "rejudge", "first", "--fail-on", "regression"
    )

    publisher.coldpass("replay", "--junit", "out/pins.xml")
    assert ElementTree.parse(publisher.root / "out/pins.xml").getroot().attrib == {"tests": "1", "failures": "0"}

    publisher.run(TASKS)
    said = publisher.coldpass("compare", "first", "current")
    assert "starlark-none, on 2 tasks, with the same first replies" in said
    assert re.search(r"pass@1: 50.0% .* → 100.0% .*: better on these tasks, but .*\n.*\n +up +is-weekend: 0/2", said)
    assert "changed too" not in said
    assert (publisher.server.calls, contents(publisher.first)) == ([], published)


def test_a_pin_may_ask_for_an_error(publisher):
    assert "holds" in publisher.coldpass(*PIN, "--fails-with", "f-strings", "--name", "no-f")
    assert "--replace" in publisher.coldpass(*PIN, "--name", "no-f", ok=False)
    assert "needs some text" in publisher.coldpass(*PIN, "--fails-with", " ", ok=False)
    assert "must hold `use %`" in publisher.coldpass(*PIN, "--fails-with", "use %", "--name", "teach")
    publisher.gain_f_strings()
    assert "must fail with `f-strings`, but it passes" in publisher.coldpass("replay", ok=False)


def test_a_file_or_folder_is_pinned_verbatim(publisher, tmp_path):
    assert "no pin" in publisher.coldpass("replay", ok=False)
    saved = b"\xef\xbb\xbfdef boxes_needed(a, b):\r\n    return -(-a // b)"
    (tmp_path / "mine.py").write_bytes(saved)
    publisher.coldpass("pin", "cases/boxes-needed", "--file", str(tmp_path / "mine.py"), "--arm", "python")
    assert (publisher.root / "pins/boxes-needed-python/answer/solution.py").read_bytes() == saved
    folder = "corpus/cases/invoice-total/reference/python"
    publisher.coldpass("pin", "cases/invoice-total", "--file", folder, "--arm", "python")
    assert "Pins that hold: 2 of 2." in publisher.coldpass("replay")
