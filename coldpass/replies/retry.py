"""When to try a call again."""

import random
import threading
import time

from coldpass.errors import Problem
from coldpass.models.fault import Fault, Filtered
from coldpass.models.notice import notice
from coldpass.store.locks import Stopped

FIRST_WAIT = 0.5
LONGEST_WAIT = 30
LONGEST_ASKED_WAIT = 900
SECONDS_BETWEEN_NOTICES = 10
RETRIES_AFTER_FILTER = 2
"""Each may be paid for, and a filter mostly blocks the same prompt again."""


class Retries:
    def __init__(self, allowed: int, stop: threading.Event) -> None:
        self.allowed = allowed
        self.stop = stop
        self.quiet_until = 0.0

    def allows(self, fault: Fault, failures: int) -> bool:
        if isinstance(fault, Filtered) and failures > RETRIES_AFTER_FILTER:
            return False
        return fault.transient and failures <= self.allowed

    def wait(self, fault: Fault, failures: int) -> None:
        """Return when the call that has failed this often may be sent again, or raise."""
        if not fault.transient or (fault.of_request and not self.allows(fault, failures)):
            raise fault
        if failures > self.allowed:
            raise Problem(f"A call still failed after model.retries={self.allowed}. {fault}")
        if fault.wait > LONGEST_ASKED_WAIT:
            raise Problem(f"The server asks for a pause of {fault.wait / 60:.0f} minutes. {fault}")
        backoff = min(FIRST_WAIT * 2 ** min(failures - 1, 16), LONGEST_WAIT)
        # The spread keeps calls that failed together from coming back together.
        seconds = (fault.wait or backoff) * random.uniform(1, 1.25)
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + SECONDS_BETWEEN_NOTICES
            notice(f"Trying again in {seconds:.1f} s. {fault}")
        if self.stop.wait(seconds):
            raise Stopped
