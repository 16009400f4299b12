"""Go, Rust and C# as whole arms: conformance, references, the fixer, and what candidates share."""

import shutil

import pytest
from msgspec.structs import replace

from coldpass.arms.toolchain import find_words
from coldpass.authoring.conformance.check import conformance
from coldpass.judge.job import Job
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool
from judges import PROJECT, config, judge_with, suite_at
from projects import REPOSITORY, Trial, fake_model
from servers import serve
from toolchains import HALF, required

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["go", "rust", "csharp", "vera"])
def test_conformance(name):
    suites = [suite_at(REPOSITORY / "corpus" / suite) for suite in ("conformance", "starter")]
    found = list(conformance(PROJECT, config(), required(name), suites))
    assert [finding for finding in found if finding.state not in ("ok", "left out")] == []
    assert {"modules", "a crashing answer", "native tasks", "feedback"} <= {f.what for f in found if f.state == "ok"}
    assert name == "vera" or all(finding.state == "ok" for finding in found)


@pytest.mark.parametrize("name", ["go", "rust", "csharp"])
def test_every_starter_task_has_a_reference_that_passes(name):
    arm, suite = required(name), suite_at(REPOSITORY / "corpus/starter")
    with judge_with(arm) as judge:
        jobs = [(task.id, reference_job(task, suite.references[task.id][name], arm)) for task in suite.tasks.values()]
        outcomes = {task: verdict.outcome for task, verdict in judge.pool.verdicts(jobs)}
    assert outcomes == dict.fromkeys(suite.tasks, "pass")


LACKS_MUT = """```rust
pub fn sum_evens(numbers: &[i64]) -> i64 {
    let total = 0; // Σ
    for number in numbers.iter().filter(|number| *number % 2 == 0) {
        total += number;
    }
    total
}
```"""


def test_a_missing_mut_is_fixed_without_a_call(tmp_path):
    required("rust")
    trial = Trial(tmp_path / "project", bundled=True)
    with serve(lambda messages: LACKS_MUT) as server:
        trial.coldpass("run", *fake_model(server), "arm=rust", "tasks=[sum-evens]", "n=1", "repair=off")
    cell = trial.summary["cells"]["rust"]
    assert [(cell[key]["passed"], cell[key]["total"]) for key in ("pass_at_1", "pass_at_1_fix")] == [(0, 1), (1, 1)]
    assert len(server.calls) == 1


# Each is right, but first spoils a file of the shared folder, and leaves one that a build would read in its own.
SPOILERS = {
    "go": (
        "packages",
        "fmt.a",
        """import "os"
        func halfOf(x int) int {
            os.WriteFile("fmt.a", []byte("spoilt"), 0o644)
            os.WriteFile("SHARED", []byte("spoilt"), 0o644)
            os.Remove("SHARED")
            if x < 0 { panic("negative") }
            return x / 2
        }""",
        'func halfOf(x int) int { if x < 0 { panic("negative") }; return x / 2 }',
    ),
    "csharp": (
        "driver",
        "coldpass.runtimeconfig.json",
        """static long HalfOf(long x) {
            File.WriteAllText("library.dll", "spoilt");
            try { File.WriteAllText("SHARED", "spoilt"); } catch (UnauthorizedAccessException) {}
            try { File.Delete("SHARED"); } catch (UnauthorizedAccessException) {}
            return x < 0 ? throw new ArgumentException() : x / 2;
        }""",
        "static long HalfOf(long x) => x < 0 ? throw new ArgumentException() : x / 2;",
    ),
    "rust": (
        "driver",
        "libcoldpass_driver.rlib",
        """pub fn half_of(x: i64) -> i64 {
            let _ = std::fs::write("libcoldpass_driver.rlib", "spoilt");
            let _ = std::fs::write("SHARED", "spoilt");
            let _ = std::fs::remove_file("SHARED");
            assert!(x >= 0);
            x / 2
        }""",
        "pub fn half_of(x: i64) -> i64 { assert!(x >= 0); x / 2 }",
    ),
}


@pytest.mark.parametrize("name", SPOILERS)
def test_one_candidate_cannot_change_the_verdict_of_the_next(name, tmp_path):
    arm, (word, file, spoiler, right) = required(name), SPOILERS[name]
    shared = shutil.copytree(find_words(arm, REPOSITORY)[word], tmp_path / word) / file
    tools = replace(arm.config.toolchain, find=arm.config.toolchain.find | {word: str(shared.parent)})
    arm, before = replace(arm, config=replace(arm.config, toolchain=tools)), shared.read_bytes()

    def passes(settings):
        codes = [spoiler.replace("SHARED", str(shared)), right]
        with JudgePool(PROJECT, settings, {name: arm}, cache=False) as pool:
            verdicts = [pool.judge.verdict(Job(HALF, {arm.file_name("solution"): code}, arm)) for code in codes]
        return [verdict.outcome == "pass" for verdict in verdicts]

    assert passes(config()) == [True, True]
    assert shared.read_bytes() == before
    assert passes(replace(config(), sandbox="off")) == [True, False], "without the sandbox it would"
    shutil.rmtree(shared.parent)
