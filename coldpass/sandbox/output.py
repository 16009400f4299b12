"""What a command has written, held to its limit on output call by call."""

from coldpass.sandbox.policy import CALLS_IN_TOTAL, Limits


class Output:
    def __init__(self, limits: Limits, mark: str) -> None:
        """Each `mark` on standard output ends a call. Without a mark, the whole command is one call."""
        self.stdout = bytearray()
        self.stderr = bytearray()
        self.calls_ended = 0
        self.flooded = False
        self._mark = mark.encode()
        self._most_in_a_call = limits.output_kb << 10
        self._stdout_before_call = 0
        self._stderr_before_call = 0
        self._stdout_given = 0

    def add_stdout(self, chunk: bytes) -> None:
        if self.flooded:
            return
        unsearched = max(self._stdout_before_call, len(self.stdout) - len(self._mark))
        self.stdout += chunk
        while self._mark and (position := self.stdout.find(self._mark, unsearched)) >= 0:
            if self._size_of_call(position) > self._most_in_a_call:
                break
            unsearched = position + len(self._mark)
            self._stdout_before_call = unsearched
            self._stderr_before_call = len(self.stderr)
            self.calls_ended += 1
        if self._is_too_much():
            self.flooded = True
            del self.stdout[self._stdout_before_call + self._most_in_a_call :]

    def add_stderr(self, chunk: bytes) -> None:
        if self.flooded:
            return
        self.stderr += chunk
        if self._is_too_much():
            self.flooded = True
            del self.stderr[self._stderr_before_call + self._most_in_a_call :]

    def new_lines(self) -> str:
        """The whole lines of standard output that have come since this was last asked."""
        start = self._stdout_given
        self._stdout_given = max(start, self.stdout.rfind(b"\n", start) + 1)
        return self.stdout[start : self._stdout_given].decode(errors="replace")

    def _size_of_call(self, stdout_end: int) -> int:
        return stdout_end - self._stdout_before_call + len(self.stderr) - self._stderr_before_call

    def _is_too_much(self) -> bool:
        if self._size_of_call(len(self.stdout)) > self._most_in_a_call:
            return True
        return len(self.stdout) + len(self.stderr) > CALLS_IN_TOTAL * self._most_in_a_call
