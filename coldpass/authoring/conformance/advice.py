"""Which key or template of an arm to fix, for each way in which its conformance test can fail."""

from pathlib import Path

import yaml

from coldpass.arms.arm import Arm
from coldpass.judge.job import Job
from coldpass.records.verdicts import Verdict

_BY_FUNCTION = {
    "flip_flag": "a bool goes in as one, and is printed as true or false",
    "flip_sign": "an int needs 54 bits, and is printed with all its digits",
    "in_guillemets": "text is UTF-8, with quotes, backslashes and control characters escaped both ways",
    "print_and_return": "what the candidate prints must not break or hold back the driver's lines",
    "depth_of": "a function may call itself",
}
_BY_TASK = {"floats": "float", "lists": "list", "maps": "map", "tuples": "tuple"}
_BY_TASK |= {"optionals": "optional", "records": "record"}


class Advice:
    def __init__(self, arm: Arm, root: Path) -> None:
        self._arm = arm
        self._file = f"conf/arm/{arm.name}.yaml"
        self._lines = _lines_of_keys(root / self._file)
        runner = arm.chain[-1]
        if arm.config.syntax:
            self.driver = self.keys("syntax.test", "syntax.program")
            self.commands = self.keys("run", "build", "toolchain.paths", "toolchain.reads")
            self.rejection = f"{self.keys('syntax.test')} prints {{raised}}, or {self.keys('patterns.trap')} matches"
            self.crash = f"{self.keys('patterns.broken')} must match a stack overflow"
            otherwise = f"{self.keys('patterns.compile_error')} match"
        elif arm.base:
            writes = f"the code that {self.keys('build')} writes for {runner.name}"
            self.driver = f"{writes} (once `coldpass check --arm {runner.name}` passes)"
            self.commands = self.keys("build", "toolchain.paths", "toolchain.reads")
            self.rejection = self.driver
            self.crash = self.driver
            otherwise = f"`patterns.compile_error` match the errors that it leaves to {arm.base.name}"
        else:
            trap = self.keys("patterns.trap")
            self.driver = f"the driver ({self._driver_files() or self.keys('run')})"
            self.commands = self.keys("build", "run", "driver", "toolchain.paths", "toolchain.reads")
            self.rejection = f"{self.driver} prints `error` for a call that raises, or {trap} matches"
            self.crash = f"{self.driver} prints `crash` for a stack overflow, and {trap} misses it"
            otherwise = "the driver print `compile_error`, or `patterns.compile_error` match"
        self.restart = f"{self.keys('run')} passes {{start}}, and {self.driver} skips the calls before that index"
        self.compiling = f"{self.keys('build')} must fail on it, or {otherwise}"

    def _driver_files(self) -> str:
        arm = self._arm
        commands = str([arm.config.run, arm.config.build])
        files = list(arm.config.driver.values()) or [path for path in arm.files if f"{{arm}}/{path}" in commands]
        return ", ".join(f"arms/{arm.name}/{path}" for path in files)

    def keys(self, *keys: str) -> str:
        named = []
        for key in keys:
            if key in self._lines:
                named.append(f"`{key}` (line {self._lines[key]})")
            else:
                named.append(f"`{key}` (not set)")
        return f"{' or '.join(named)} in {self._file}"

    def on_reference(self, job: Job, verdict: Verdict) -> str:
        """For a reference that fails, which may also be its own fault."""
        return f"{self._suspect(job, verdict)}. Or the reference is at fault."

    def _suspect(self, job: Job, verdict: Verdict) -> str:
        task = job.task
        if "Permission denied" in verdict.feedback:
            return f"{self.keys('toolchain.paths', 'toolchain.reads')}: the sandbox hides all else"
        if verdict.outcome == "toolchain_error":
            return f"the toolchain, or {self.keys('build', 'patterns.toolchain_error')}"
        if verdict.outcome in ("timeout", "memory", "output_limit"):
            return self.keys("limits" if verdict.compiled else "build_limits")
        if task.kind != "neutral":
            if verdict.compiled:
                return self.keys("test.command", "test.proof")
            return self.keys("test.build", "test.after")
        if self._arm.config.syntax:
            rejecting = any(result.outcome != "pass" and result.bad_input for result in verdict.results)
            return self.rejection if rejecting else self.driver
        if task.id == "modules":
            return f"{self.keys('build')} takes all of {{files}}, and {self.driver} reaches each module"
        if not verdict.compiled:
            return f"{self.keys('build', 'types', 'names')}, or {self.driver}"
        failed = [
            vector for vector, result in zip(task.vectors, verdict.results, strict=True) if result.outcome != "pass"
        ]
        if task.id in _BY_TASK:
            return f"how {self.driver} passes and prints a {_BY_TASK[task.id]}; or add that to {self.keys('lacks')}"
        if task.id != "basics":
            return f"how {self.driver} passes and prints types within types; or name them in {self.keys('lacks')}"
        if len(failed) == len(task.vectors):
            return f'{self.keys("run", "names")}, or {self.driver}: each call needs a line `TOKEN {{"value": JSON}}`'
        if failed[0].call in _BY_FUNCTION:
            return f"{self.driver}: {_BY_FUNCTION[failed[0].call]}"
        return self.rejection


def _lines_of_keys(file: Path) -> dict[str, int]:
    """By dotted name, such as `syntax.escape`. An arm that only overrides define has no file."""
    if not file.exists():
        return {}
    lines = {}
    sections = [("", yaml.compose(file.read_bytes(), Loader=yaml.BaseLoader))]
    while sections:
        prefix, node = sections.pop()
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                lines[prefix + key.value] = key.start_mark.line + 1
                sections.append((f"{prefix}{key.value}.", value))
    return lines
