"""Commands that are ended before their limit. It is so long here that to wait it out would fail the test."""

import os
import sys
from pathlib import Path

import pytest

from coldpass.sandbox import watch
from coldpass.sandbox.box import Sandbox
from coldpass.sandbox.policy import SYSTEM, Limits, Policy

PYTHON = os.path.realpath(sys._base_executable)
LIMITS = Limits(cpu_seconds=120)
LEAD = "import os, signal, threading, time\nforever = threading.Event()\n"


@pytest.fixture
def python(monkeypatch):
    over_clock = watch.Watch._over_clock

    def never_over(self):
        assert not over_clock(self), "The limit was waited out."

    monkeypatch.setattr(watch.Watch, "_over_clock", never_over)
    with Sandbox(Policy(read=(*SYSTEM, Path(sys.base_prefix)))) as box:
        yield lambda code, **options: box.run([PYTHON, "-uSc", LEAD + code], env={}, limits=LIMITS, **options)


def shows_system_calls():
    """Yama can keep them even from a parent."""
    scope = Path("/proc/sys/kernel/yama/ptrace_scope")
    return not scope.exists() or int(scope.read_text()) < 2


@pytest.mark.skipif(not shows_system_calls(), reason="kernel.yama.ptrace_scope hides what a process waits for")
@pytest.mark.parametrize(
    "code",
    [
        "forever.wait()",
        "thread = threading.Thread(target=forever.wait); thread.start(); thread.join()",
        "os.read(os.pipe()[0], 1)",
        "os.wait() if os.fork() else forever.wait()",
        "time.sleep(10**6)",
        "os.execv('/bin/sleep', ['sleep', '1000000'])",
    ],
)
def test_what_is_blocked_for_good_ends_at_once(python, code):
    ended = python(f"print('before'); {code}", sources=[code])
    assert (ended.stdout, ended.limit) == ("before\n", "time")


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("time.sleep(0.4)", 0),
        ("forever.wait(0.4)", 0),
        ("threading.Timer(0.4, forever.set).start(); forever.wait()", 0),
        ("os.wait() if os.fork() else time.sleep(0.4)", 0),
        ("pipe = os.pipe(); os.read(pipe[0], 1) if os.fork() else (time.sleep(0.4), os.write(pipe[1], b'x'))", 0),
        ("signal.setitimer(0, 0.4); forever.wait()", -14),
        # As a toolchain's own timer would, which no source names.
        ("signal.signal(14, lambda *_: os._exit(3)); getattr(signal, 'seti' + 'timer')(0, 0.4); forever.wait()", 3),
    ],
)
def test_what_will_wake_is_waited_for(python, code, status):
    ended = python(code, sources=[code])
    assert (ended.status, ended.limit) == (status, None)


def test_a_command_ends_once_its_output_is_enough(python):
    pieces = []

    def enough(lines):
        pieces.append(lines)
        return "enough" in lines

    code = "print('one\\neno', end=''); time.sleep(0.3); print('ugh\\nmore', end=''); forever.wait()"
    assert python(code, enough=enough).limit == "time"
    assert "".join(pieces) == "one\nenough\n"
