# @package arm.python
language: Python
extension: py
tags: [python, python3]
defines: '^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*(:[^=\n]*)?=[ \t]*lambda\b)'
types:
  bool: bool
  int: int
  float: float
  str: str
  list: list[{}]
  tuple: tuple[{}]
  map: dict[str, {}]
  optional: "{} | None"
toolchain:
  find:
    interpreter: "{python}"
    stdlib: ["{interpreter}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version: [["{interpreter}", --version]]
  paths: ["{interpreter}", "{stdlib}", "{stdlib}/../libpython3*.so*"]
  exclude: ["{stdlib}/*-packages", "{stdlib}/test", "{stdlib}/idlelib", "{stdlib}/config-*"]
  reads: ["{stdlib}/.."]
# -I would ignore the hash seed; -S, -P and the clean environment isolate as much.
env: {PYTHONHASHSEED: 0, PYTHONUTF8: 1}
warm: ["{interpreter}", -SPB, -Wignore, "{arm}/driver.py"]
run: ["{interpreter}", -SPB, -Wignore, "{arm}/driver.py", call, "{start}"]
test:
  command: ["{interpreter}", -SPB, -Wignore, "{arm}/driver.py", test, "{file}", "{token}"]
  before: "# {token}"
  proof: "^{token}$"
  stdout: false
patterns:
  memory: '^MemoryError\b'
  compile_error: '^(Syntax|Indentation|Tab)Error\b'
  runtime_error: '^(?!AssertionError)\w*(Error|Exception|Exit|Iteration)\b'
  # The innermost line raises or asserts.
  rejection: '^    (?:.*: *)?(?:raise|assert)\b.*\n\w+(?:: (.*(?:\n(?!File "|    ).*)*))?\Z'
  parameter: '^\w+'
