"""Make a task's calls in a short-form arm, by programs that coldpass writes."""

from pathlib import Path

from msgspec import UNSET

from coldpass.arms.arm import Arm
from coldpass.arms.derived.definitions import with_exports
from coldpass.arms.derived.echo import another_value, emptiest
from coldpass.arms.derived.program import ProgramWriter, main_file
from coldpass.arms.toolchain import Words
from coldpass.errors import Problem
from coldpass.judge.arm_sandbox import ArmSandbox, matches
from coldpass.judge.doubt import ending_signal
from coldpass.judge.driver import Answer, Driver, Process
from coldpass.judge.job import Job
from coldpass.judge.printed import read_results
from coldpass.records.files import Files
from coldpass.records.verdicts import Verdict
from coldpass.sandbox.policy import Ended


class PrintingTests(Driver):
    """The program prints each result, and never holds an expected value."""

    def __init__(self, sandbox: ArmSandbox, job: Job) -> None:
        super().__init__(sandbox, job)
        self.writer = ProgramWriter(self.runner, self.modules, job.token)
        self.mark = self.writer.marks.end
        self._tests: list[str] = []
        self._files = dict(job.files)
        if job.arm is self.runner:
            for module in self.modules:
                self._files[module.file] = with_exports(self.writer.speller, module, job.files[module.file])

    def _start(self, first: int) -> Process | Verdict:
        calls = self.calls[first:][: self.writer.syntax.calls_per_program]
        ended = self._try([self.writer.test(call) for call in calls])
        if isinstance(ended, Verdict):
            return ended
        returns = [call.function.returns for call in calls]
        return Process(ended, read_results(ended.stdout, returns, self.writer), len(calls))

    def _try(self, tests: list[str]) -> Ended | Verdict:
        self._tests = tests
        return self._build(self._files) or self._as_in_a_terminal(self._run(0))

    def _as_in_a_terminal(self, ended: Ended) -> Ended:
        """A program that names itself in an error gives the path that started it. Users know it by its name."""
        stderr = ended.stderr
        paths = self.sandbox.words[self.runner.name]
        for word, program in self.runner.config.toolchain.find.items():
            if isinstance(program, str) and "{" not in program:
                stderr = stderr.replace(f"{paths[word]}:", f"{Path(program).name}:")
        return ended._replace(stderr=stderr)

    def _driver_files(self, layer: Arm, candidate: Files) -> Files:
        if layer is not self.runner:
            return {}
        return {main_file(layer): self.writer.program(self._tests, candidate)}

    def _words(self, layer: Arm) -> Words:
        return {**super()._words(layer), "main": main_file(self.runner)}

    def _from_death(self, ended: Ended, *, first: bool) -> Answer | Verdict:
        """An answer that fails before any call is made has rejected nothing, whatever its error looks like."""
        answer = super()._from_death(ended, first=first)
        if not first or isinstance(answer, Verdict) or answer.at_limit or answer.outcome == "toolchain_error":
            return answer
        if self.writer.syntax.calls_per_program == 1:  # Such a program cannot be written without its call.
            return answer
        loaded = self._try([])
        if isinstance(loaded, Verdict) or not loaded.status or ending_signal(loaded.status) or loaded.limit:
            return answer
        text = self.sandbox.scrub(loaded.stderr, self.words) or answer.content
        if self.runner.config.patterns.compile_error:
            self.sandbox.suspect()
            return Answer("failure", text, at_limit=True)
        return Verdict(self.sandbox.not_compiled(self.runner, loaded.stderr), False, text, text)


class ComparingTests(PrintingTests):
    """For a language that cannot print: a program holds one call and a value, and exits with 0 if they are equal."""

    def _start(self, first: int) -> Process | Verdict:
        vector = self.job.neutral.vectors[first]
        returns = self.calls[first].function.returns
        if vector.expect is UNSET:
            raise Problem(f"{self.runner.name} cannot print, so it cannot fill in a vector. Use another reference.")
        expected = emptiest(returns) if vector.rejects else vector.expect
        ended = self._compare(first, expected)
        if isinstance(ended, Verdict):
            return ended
        if ended.limit or (ended.status and not self._is_mismatch(ended)):
            return Process(ended, [], 1)
        if ended.status:
            return self._mismatch(ended, first)

        # An answer that exits with 0 would equal anything.
        control = self._compare(first, another_value(expected, returns))
        if isinstance(control, Verdict):
            return control
        if control.limit or not control.status:
            return Process(control, [], 1)
        return Process(ended, [("value", expected)], 1)

    def _compare(self, index: int, value: object) -> Ended | Verdict:
        call = self.calls[index]
        return self._try([self.writer.test(call, self.writer.speller.literal(value, call.function.returns))])

    def _is_mismatch(self, ended: Ended) -> bool:
        patterns = self.runner.config.patterns
        others = (patterns.trap, patterns.compile_error, patterns.memory, patterns.toolchain_error)
        return not ending_signal(ended.status) and not any(matches(pattern, ended.stderr) for pattern in others)

    def _mismatch(self, ended: Ended, index: int) -> Process | Verdict:
        self.sandbox.suspect()
        if index == 0 and isinstance(unloaded := self._from_death(ended, first=True), Verdict):
            return unloaded
        return Process(ended, [("other", "another value")], 1)
