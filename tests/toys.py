"""Two toy languages, each with a toolchain that a user has named, and a run of the stages in this process."""

import contextlib
import shutil

from coldpass.authoring.conformance.check import conformance
from coldpass.corpus.load import load_suite
from coldpass.corpus.seal import suite_names
from coldpass.pipeline import reporting, stages
from coldpass.pipeline.preflight import preflight
from coldpass.project.compose import compose
from coldpass.project.init import create_project
from coldpass.project.load import load_arms
from coldpass.project.suites import suite_files
from coldpass.runs.folder import read_samples
from projects import REPOSITORY, Trial, fake_model
from servers import serve

FUN = """# @package arm.fun
language: Fun
extension: fun
extends: python
defines: '^fun {name}\\b'
toolchain:
  home: HOME
  paths: ["{tools}"]
build: [[sh, "{tools}/func", "{tools}", "{files}"]]
patterns: {error_class: 'F\\d+', compile_error: '^SyntaxError'}
"""
FUN_COMPILER = """home=$1; shift
for file; do
  if grep -Hn '^def ' "$PWD/$file"; then echo 'F1: a function begins with `fun`'; exit 1; fi
  sed -f "$home/lib/words.sed" "$file" > "${file%.fun}.py"
done
"""

TALLY = """# @package arm.tally
language: Tally
extension: tally
toolchain:
  home: HOME
  paths: ["{tools}"]
test:
  build: [[sh, -n, "{file}"]]
  command: [sh, "{tools}/tally", "{tools}", "{file}"]
  proof: '^[1-9]\\d* passed$'
fixer: [[sed, -i, 's/^fn //', "{files}"]]
"""
TALLY_RUNNER = """. "$1/lib/expect.sh"
. "./$2"
echo "$passed passed"
"""
TALLY_LIBRARY = """passed=0
expect() { [ "$1" = "$2" ] || { echo "got $1, not $2"; exit 1; }; passed=$((passed + 1)); }
"""


def small_project(root):
    """With no suite of its own."""
    create_project(root)
    shutil.rmtree(root / "corpus/starter")
    trial = Trial(root)
    trial.seal()
    return trial


def _toolchain(home, files):
    for path, text in files.items():
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).write_text(text)


def add_fun(trial, home, *, references=True):
    """Python with `fun` for `def`, which compiles to Python."""
    _toolchain(home, {"func": FUN_COMPILER, "lib/words.sed": "s/^fun /def /\n"})
    trial.write("conf/arm/fun.yaml", FUN.replace("HOME", str(home)))
    trial.write(
        "arms/fun/signatures.j2", (REPOSITORY / "arms/python/signatures.j2").read_text().replace("def ", "fun ")
    )
    for path in REPOSITORY.glob("corpus/conformance/*/reference/python/*.py"):
        task = path.parents[2].relative_to(REPOSITORY)
        if references and not task.name.startswith("native"):
            trial.write(task / f"reference/fun/{path.stem}.fun", path.read_text().replace("def ", "fun "))
    trial.seal()


def add_tally(trial, home):
    """The shell's language, with only a test command, and a fixer that drops a stray `fn`."""
    _toolchain(home, {"tally": TALLY_RUNNER, "lib/expect.sh": TALLY_LIBRARY})
    trial.write("conf/arm/tally.yaml", TALLY.replace("HOME", str(home)))
    task = "corpus/conformance/native-tally"
    trial.write(f"{task}/task.yaml", "tier: S\ncategory: conformance\n")
    trial.write(f"{task}/ticket.md", "Write a function `answer` that prints 42.\n")
    trial.write(f"{task}/reference/tally/solution.tally", "answer() { echo 42; }\n")
    trial.write(f"{task}/tests/solution.tally", 'expect "$(answer)" 42\n')
    trial.seal()


def configure(trial, *overrides):
    with contextlib.chdir(trial.root):
        config, params = compose(trial.project, overrides)
    trial.write("params.yaml", params)
    return config


def findings(trial, name):
    config = configure(trial, f"arm={name}")
    names = {*suite_names(trial.root), "conformance"}
    suites = [load_suite(suite, suite_files(trial.project, suite)) for suite in names]
    return list(conformance(trial.project, config, load_arms(trial.project, config)[name], suites))


def states(lines):
    return {line.what: line.state for line in lines}


@contextlib.contextmanager
def model(trial, answer, monkeypatch):
    """Yield a function that runs every stage and gives the samples. Its `calls` are those that the model got."""
    monkeypatch.setenv("OPENAI_API_KEY", "dummy")
    with serve(answer) as server:

        def run(*overrides):
            configure(trial, *fake_model(server), "n=1", *overrides)
            for stage in (preflight, stages.generate, stages.judge, stages.repair, reporting.report):
                stage(trial.project)
            return list(read_samples(trial.project.current))

        run.calls = server.calls
        yield run
