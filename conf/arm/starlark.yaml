# @package arm.starlark
language: Starlark
extension: star
tags: [starlark, bzl, python, py]
defines: '^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*=[ \t]*lambda\b)'
reserved: [and, as, assert, async, await, break, class, continue, def, del, elif, else, except, finally, for, from,
           global, if, import, in, is, lambda, load, nonlocal, not, or, pass, raise, return, try, while, with, yield]
types:
  bool: bool
  int: int
  float: float
  str: string
  list: list of {}
  tuple: tuple of ({})
  map: dict from string to {}
  optional: ({} or None)
# Not "raise", which would ask for what the language lacks; not "fail", which is for the card to teach.
rejects: stop with an error
card:
  core:
    - No type annotations
    - No `while` loops
    - No f-strings
    - No `raise`
    - No `import`
    - Strings are not iterable
    - Missing builtins
    - Top-level `if`
toolchain:
  install: [["{pip}", install, --quiet, --no-deps, --only-binary, ":all:", --target, "{tools}", starlark-pyo3==2026.1.3]]
  find:
    stdlib: ["{python}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version:
    - ["{python}", -I, -S, -c, "import glob, sys; print(glob.glob('starlark_*', root_dir=sys.argv[1])[0][:-10])", "{tools}"]
  paths: ["{tools}/starlark"]
  exclude: ["{stdlib}/*-packages"]
  reads: ["{python}", "{stdlib}/.."]
env: {PYTHONPATH: "{tools}", PYTHONUTF8: 1}
warm: ["{python}", -SPB, "{arm}/driver.py"]
run: ["{python}", -SPB, "{arm}/driver.py", call, "{start}"]
test:
  before: "# {token}"
  command: ["{python}", -SPB, "{arm}/driver.py", test, "{file}", "{token}"]
  proof: "^{token}$"
patterns:
  memory: '^memory allocation of \d+ bytes failed|^MemoryError\b'
  compile_error: "^Not valid Starlark:"
  runtime_error: "^error: (?!fail:)"
  rejection: '^error: fail:(.*)'
  broken: |-
    (?x) ^error:\ (?:Object\ of\ type\ `(?!NoneType)\w+`\ has\ no\ attribute|.*variable\ .*\ referenced\ before\ assignment
      |Missing\ .*parameter|Found\ .*extra\ |Wrong\ number\ of\ positional|Argument\ .*\ occurs\ more\ than\ once
      |Operation\ `call\(\)`\ not\ supported|fail:\ (?:(?i:not\ (?:yet\ )?implemented|unimplemented)|TODO)\b)
  # The interpreter is a Rust library.
  toolchain_error: "^thread '.*'.* panicked at .*\\n(?!capacity overflow)|^error: Internal error"
  parameter: '^\w+'
