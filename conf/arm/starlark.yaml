# @package arm.starlark
language: Starlark
extension: star
tags: [starlark, bzl, python, py]
defines: '^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*=[ \t]*lambda\b)'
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
  command: ["{python}", -SPB, "{arm}/driver.py", test, "{file}", "{token}"]
  proof: "^{token}$"
patterns:
  memory: '^memory allocation of \d+ bytes failed|^MemoryError\b'
  compile_error: "^Not valid Starlark:"
  runtime_error: "^error: (?!fail:)"
  rejection: '^error: fail:(.*)'
  parameter: '^\w+'
