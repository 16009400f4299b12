"""Arms in the short form: the bundled one, the examples, and Python written that way, which needs no install."""

import shutil

import yaml
from msgspec.structs import replace

from coldpass.arms.arm import load_arm
from coldpass.project.config import parse_arm
from judges import arm_named
from projects import REPOSITORY
from toolchains import required

FILES = {
    "koto": REPOSITORY / "conf/arm/koto.yaml",
    "jsonnet": REPOSITORY / "examples/jsonnet/conf/arm/jsonnet.yaml",
    "ocaml": REPOSITORY / "examples/ocaml/conf/arm/ocaml.yaml",
}

PLAIN = """# @package arm.plain
language: Plain
extension: py
run: ["{interpreter}", -SB, "{main}"]
syntax:
  function: "def {name}({params}): return {body}"
  imports: import {module}
  call: "{module}.{name}({args})"
  true_value: "True"
  false_value: "False"
  none: None
  tuple_value: ({items})
  test: print("{returned}" + show({call}) + "{end}", flush=True)
  program: |
    def show(value):
        if isinstance(value, str):
            return "{quote}" + value + "{quote}"
        if isinstance(value, dict):
            return "{" + " ".join(show(part) for entry in value.items() for part in entry) + "}"
        if isinstance(value, (list, tuple)):
            return "[" + " ".join(map(show, value)) + "]"
        return str(value)
patterns:
  trap: '^(?!AssertionError)\\w+Error'
  broken: ^(Name|Recursion|Attribute)Error
  noise: ['  File "derived_tests.*\\n(    .*\\n)*']
"""


def from_text(name, text):
    return load_arm(REPOSITORY, name, lambda _: parse_arm(name, yaml.safe_load(text)))


def plain(old="", new="", **syntax):
    """In its text, one thing may be changed. It borrows the toolchain of the arm python."""
    assert old in PLAIN
    arm = from_text("plain", PLAIN.replace(old, new))
    toolchain = arm_named("python").config.toolchain
    return replace(arm, config=replace(arm.config, toolchain=toolchain, syntax=replace(arm.config.syntax, **syntax)))


def short_arm(name):
    if name == "plain":
        return plain()
    if name == "koto":
        return required(name)
    assert shutil.which(name), f"install Debian's {name}, as .ci/run does"
    return from_text(name, FILES[name].read_text())
