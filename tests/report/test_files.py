import csv
import json
import re
import weakref
from html.parser import HTMLParser
from xml.etree import ElementTree

import msgspec
import pytest
from markdown_it import MarkdownIt

from coldpass.errors import Problem
from coldpass.report.tables.terminal import print_table
from coldpass.report.text import one_line
from coldpass.report.write import write_report
from made_up import HOSTILE, hostile_run, large_run, made_up, report

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.texts.append(data)


def written(folder, run, samples):
    write_report(run, lambda: iter(samples), folder)
    return folder


def rendered(folder):
    return Page(MarkdownIt().enable(["table", "strikethrough"]).render((folder / "report.md").read_text()))


def csv_rows(folder):
    with (folder / "attempts.csv").open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return written(tmp_path_factory.mktemp("plain"), *hostile_run("plain"))


@pytest.mark.parametrize("text", HOSTILE)
def test_foreign_text_stays_text(tmp_path, plain, capsys, text):
    written(tmp_path, *hostile_run(text))

    page = Page((tmp_path / "report.html").read_text())
    assert page.tags == Page((plain / "report.html").read_text()).tags
    [block] = [json.loads(data) for data in page.texts if data.startswith('{"texts"')]
    assert f"reply {text}" in block["texts"] and f"ticket {text}" in block["texts"]

    markdown = rendered(tmp_path)
    assert markdown.tags == rendered(plain).tags
    assert one_line(text) in markdown.texts
    assert not CONTROL.search((tmp_path / "report.md").read_bytes().decode())

    rows = csv_rows(tmp_path)
    assert len(rows) == 9 and {row["task"].removeprefix("'") for row in rows} == {one_line(text)}
    assert not [
        field for row in rows for field in row.values() if re.match(r"\s*[=+@-]", field) or CONTROL.search(field)
    ]

    drawn = [[node.tag for node in ElementTree.parse(folder / "plot.svg").iter()] for folder in (tmp_path, plain)]
    assert drawn[0] == drawn[1]

    print_table(tmp_path)
    printed = capsys.readouterr().out
    assert f"a-{one_line(text)}" in printed and not CONTROL.search(printed)


def test_no_attempt_of_5000_is_missing_and_a_card_is_written_once(tmp_path):
    run, samples = large_run()
    written(tmp_path, run, samples)
    places = [
        (sample.task, sample.cell, str(sample.index), number)
        for sample in samples
        for number in ("12" if sample.second else "1")
    ]
    assert len(places) == 5000
    assert [(row["task"], row["cell"], row["sample"], row["attempt"]) for row in csv_rows(tmp_path)] == places
    listed = (tmp_path / "report.md").read_text().partition("## Every attempt")[2]
    assert sorted(re.findall(r"^\| (\S+) \| (\S+) \| (\d+) \| (\d) \|", listed, re.MULTILINE)) == sorted(places)
    page = (tmp_path / "report.html").read_text()
    assert page.partition('id="grid"')[2].partition("</table>")[0].count("<button") == 5000
    assert page.count('"reply":') == 5000 and page.count(run.cells[0].card) == 1


def test_replies_are_streamed_not_kept(tmp_path):
    class Watched(dict):
        pass

    run, samples = made_up({"a": {f"t{number:02}": "CP CP" for number in range(30)}})
    watched, alive = [], []

    def stream():
        for sample in samples:
            reply = msgspec.structs.replace(sample.first.reply, raw_usage=Watched())
            watched.append(weakref.ref(reply.raw_usage))
            alive.append(sum(reference() is not None for reference in watched))
            yield msgspec.structs.replace(
                sample, attempts=[msgspec.structs.replace(sample.first, reply=reply), *sample.attempts[1:]]
            )

    write_report(run, stream, tmp_path)
    assert len(alive) >= 60 and max(alive) <= 4


def test_the_table_fits_80_columns_and_cuts_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    long = "starlark-without-a-section-whose-heading-is-rather-long"
    report(tmp_path, {long: {"t": "P P"}, "typescript": {"t": "P TP"}})
    print_table(tmp_path)
    lines = capsys.readouterr().out.splitlines()
    assert max(map(len, lines)) <= 80 and long in lines
    assert re.fullmatch(r"typescript +50\.0% +\(\S+\) +100\.0% +\(\S+\) +—", lines[5])
    assert any(line.startswith("Warning: 1 of 5 replies was cut off") for line in lines)


@pytest.mark.parametrize(
    ("content", "message"), [(None, "Cannot read"), ("{", "Cannot read"), ('{"format": 2}', "newer")]
)
def test_an_unreadable_summary_is_named(tmp_path, content, message):
    if content:
        (tmp_path / "summary.json").write_text(content)
    with pytest.raises(Problem, match=message):
        print_table(tmp_path)
