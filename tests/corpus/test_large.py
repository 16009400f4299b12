"""The suite `large`: its sizes, its references, and its expected values against independent implementations."""

import ast
import decimal
import difflib
import re
import sqlite3
import subprocess
import tomllib
import zlib
from contextlib import closing
from datetime import datetime
from itertools import islice
from xml.etree import ElementTree

import jinja2
import pytest
from dateutil.rrule import rrulestr
from markdown_it import MarkdownIt
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from coldpass.authoring import quality
from coldpass.authoring.references import reference_jobs
from coldpass.corpus.files import FEATURES
from coldpass.project.load import sealed_suite
from judges import PROJECT, arm_named, judge_with
from projects import REPOSITORY

REJECTIONS = (ValueError, ArithmeticError, zlib.error, ElementTree.ParseError, jinja2.TemplateSyntaxError)


def with_decimal(op, a, b, precision, rounding):
    mode = getattr(decimal, f"ROUND_{rounding.upper()}", None)
    if mode is None or op not in ("add", "subtract", "multiply", "divide", "quantize"):
        raise ValueError("unknown operation or rounding")
    # Decimal also reads infinities, underscores and surrounding spaces, which the ticket leaves out.
    if re.search(r"[^0-9.eE+-]", a + b):
        raise ValueError("not an operand")
    operation = getattr(decimal.Context(precision, mode), op)
    return str(operation(decimal.Decimal(a), decimal.Decimal(b)))


def with_dateutil(start, rule, last, limit):
    # dateutil looks for a next occurrence up to the year 9999. The calendar repeats every 400 years, so moving
    # the dates close to that end changes no answer, and ends the search soon.
    years = (9999 - int(last[:4])) // 400 * 400

    def moved(date):
        return str(int(date) + years * 10_000)

    rule = re.sub(r"(?<=UNTIL=)\d+", lambda until: moved(until[0]), rule)
    dates = []
    for date in islice(rrulestr(rule, dtstart=datetime.fromisoformat(moved(start))), limit):
        text = f"{date.year - years}{date:%m%d}"
        if text > last:
            break
        dates.append(text)
    return dates


def with_re(pattern, text):
    match = re.search(pattern, text)
    if match is None:
        return []
    return [position for span in match.regs for position in span]


def with_sqlite(tables, query):
    with closing(sqlite3.connect(":memory:")) as database:
        for header, *rows in tables:
            name, columns = header.split(":")
            database.execute(f"CREATE TABLE {name} ({columns})")
            for row in rows:
                database.execute(f"INSERT INTO {name} VALUES ({row})")
        # The ticket breaks ties by the result columns, where SQL leaves the order open.
        width = len(database.execute(query).description)
        ties = ", ".join(str(position + 1) for position in range(width))
        body, limit = re.fullmatch(r"(?is)(.*?)(\blimit\s+\d+(?:\s+offset\s+\d+)?\s*|)", query).groups()
        joint = "," if re.search(r"(?i)\border\s+by\b", body) else " ORDER BY"
        rows = database.execute(f"{body}{joint} {ties} {limit}").fetchall()
        quoted = "SELECT " + " || ',' || ".join(["quote(?)"] * width)
        return [database.execute(quoted, row).fetchone()[0] for row in rows]


def toml_leaves(path, value):
    if value == {}:
        yield f"{path}=table:"
    elif value == []:
        yield f"{path}=array:"
    elif isinstance(value, dict):
        for key, item in value.items():
            shown = key if re.fullmatch(r"[\w-]+", key) else f'"{key}"'
            yield from toml_leaves(f"{path}.{shown}", item)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from toml_leaves(f"{path}[{index}]", item)
    elif isinstance(value, bool):
        yield f"{path}=bool:{str(value).lower()}"
    else:
        yield f"{path}={type(value).__name__}:{value}"


def with_tomllib(text):
    document = tomllib.loads(text)
    if not document:
        return []
    return sorted(line.removeprefix(".") for line in toml_leaves("", document))


def with_zlib(container, data):
    stream = zlib.decompressobj({"raw": -15, "zlib": 15, "gzip": 31}[container])
    output = stream.decompress(bytes.fromhex(data))
    if not stream.eof or stream.unused_data:
        raise ValueError("the stream and the data end in different places")
    return output.hex()


def with_packaging(versions, specifiers):
    wanted = SpecifierSet(specifiers)
    ordered = sorted(Version(text) for text in versions)
    return [str(version) for version in ordered if wanted.contains(version, prereleases=True)]


def xml_events(element):
    yield f"start {element.tag}"
    for name, value in sorted(element.attrib.items()):
        yield f"attribute {name}={value}"
    if element.text:
        yield f"text {element.text}"
    for child in element:
        yield from xml_events(child)
        if child.tail:
            yield f"text {child.tail}"
    yield f"end {element.tag}"


def with_elementtree(document):
    return list(xml_events(ElementTree.fromstring(document)))


def with_bash(expression, variables):
    script = 'result=$(($1)) && echo "$result" && shift && for name; do echo "$name=${!name}"; done'
    command = ["/bin/bash", "--norc", "--restricted", "-c", script, "bash", expression, *sorted(variables)]
    ended = subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if ended.returncode:
        raise ValueError(ended.stderr)
    return ended.stdout.splitlines()


def with_markdown_it(text):
    return MarkdownIt("commonmark", {"html": False}).renderInline(text)


def with_jinja(template, texts, numbers):
    return jinja2.Environment(keep_trailing_newline=True).from_string(template).render(texts | numbers)


def marked_changes(old, new):
    text = ""
    for tag, i1, i2, j1, j2 in difflib.SequenceMatcher(lambda character: character == " ", old, new).get_opcodes():
        if tag == "equal":
            text += old[i1:i2]
        if tag in ("delete", "replace"):
            text += f"[-{old[i1:i2]}-]"
        if tag in ("insert", "replace"):
            text += f"{{+{new[j1:j2]}+}}"
    return text


def with_difflib(before, after, style, context):
    if style == "inline":
        return marked_changes("\n".join(before), "\n".join(after)).split("\n")
    write = {"unified": difflib.unified_diff, "context": difflib.context_diff}[style]
    return list(write(before, after, "before", "after", n=context, lineterm=""))


INDEPENDENT = {
    "decimal-arithmetic": with_decimal,
    "inflate-stream": with_zlib,
    "markdown-inline": with_markdown_it,
    "recurrence-rule": with_dateutil,
    "regex-search": with_re,
    "shell-arithmetic": with_bash,
    "sql-select": with_sqlite,
    "template-render": with_jinja,
    "text-diff": with_difflib,
    "toml-flatten": with_tomllib,
    "version-select": with_packaging,
    "xml-events": with_elementtree,
}
PLAIN_MODULES = {"collections.abc", "enum", "math", "operator", "re", "string", "typing"}


@pytest.fixture(scope="module")
def suite():
    return sealed_suite(PROJECT, "large")


def imports_of(source):
    modules = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module)
    return modules


def test_there_are_twelve_tasks_of_tier_xl(suite):
    assert [task.tier for task in suite.tasks.values()] == ["XL"] * 12
    assert set(suite.tasks) == set(INDEPENDENT)


@pytest.mark.parametrize("name", INDEPENDENT)
def test_a_task_is_long_and_cannot_be_guessed(suite, name):
    task = suite.tasks[name]
    source = (REPOSITORY / f"corpus/large/{name}/reference/python/solution.py").read_text()
    assert 150 <= len(source.splitlines()) <= 500
    assert imports_of(source) <= PLAIN_MODULES
    assert name != "regex-search" or "re" not in imports_of(source)
    assert len(task.vectors) >= 60
    assert task.ticket.isascii()
    assert set() < set(task.features) <= set(FEATURES)
    assert quality.stock_answer_that_passes(task) is None
    assert not quality.gives_vectors_away(task)


def test_every_reference_passes(suite):
    arm = arm_named("python")
    jobs = reference_jobs(suite, suite.select(), {"python": arm})
    with judge_with(arm) as judge:
        verdicts = dict(judge.pool.verdicts((job.task.id, job) for job in jobs))
    assert {name: verdict.outcome for name, verdict in verdicts.items()} == dict.fromkeys(INDEPENDENT, "pass")


@pytest.mark.parametrize("name", INDEPENDENT)
def test_an_independent_implementation_gives_the_expected_values(suite, name):
    implementation = INDEPENDENT[name]
    for vector in suite.tasks[name].vectors:
        if vector.rejects:
            with pytest.raises(REJECTIONS):
                implementation(*vector.args)
        else:
            assert implementation(*vector.args) == vector.expect, vector.args
