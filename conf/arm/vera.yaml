# @package arm.vera
language: Vera
extension: vera
defines: '\bfn[ \t]+{name}\b'
types:
  bool: Bool
  int: Int
  float: Float64
  str: String
  list: Array<{}>
  tuple: Tuple<{}>
  map: Map<String, {}>
  optional: Option<{}>
# Vera compiles no function that puts an Array into a Map.
lacks: ["map[list]"]
rejects: let a `requires` clause fail
card:
  core: [Functions, Slots, Expressions]
toolchain:
  # Without z3. Contracts are checked as the code runs, as by `vera run`, so no verdict waits on a solver's clock.
  install:
    - ["{pip}", install, --quiet, --no-deps, --only-binary, ":all:", --target, "{tools}",
       veralang==0.2.5, lark==1.3.1, wasmtime==51.0.0]
  find:
    stdlib: ["{python}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version:
    - ["{python}", -ISB, -c, "import sys; sys.path[:0] = sys.argv[1:]; import vera; print('vera', vera.__version__)", "{tools}"]
  paths: ["{tools}/vera", "{tools}/lark", "{tools}/wasmtime"]
  exclude: ["{stdlib}/*-packages"]
  reads: ["{python}", "{stdlib}/.."]
  hint: A toolchain of your own is a folder that holds the packages vera, lark and wasmtime, as `pip install --target` makes.
env: {PYTHONPATH: "{arm}:{tools}", PYTHONHASHSEED: 0, PYTHONUTF8: 1, RAYON_NUM_THREADS: 1}
warm: ["{python}", -SPB, "{arm}/driver.py"]
build: [["{python}", -SPB, "{arm}/driver.py", build]]
run: ["{python}", -SPB, "{arm}/driver.py", call, "{start}"]
test:
  before: "-- {token}"
  build: [["{python}", -SPB, "{arm}/driver.py", build-tests, "{file}", "{token}"]]
  command: ["{python}", -SPB, "{arm}/driver.py", test, "{token}"]
  proof: "^{token}$"
patterns:
  memory: '^Error: Heap exhausted|^MemoryError\b|^memory allocation of \d+ bytes failed'
  runtime_error: '^Error: (?!Assertion failed)'
  error_class: '\bE\d{3}\b'
  # The last is a parameter's own type: the trap has no frame of the candidate's.
  rejection: '\A(?:Error: (?:Pre|Post)condition violation.*\n(.*)|Error: Assertion failed(.*)|Err\((.*)|Error: Negative value bound into a (@Nat) slot\n(?!Source))'
  # A parameter has no name but its slot.
  parameter: '^@\w+'
constructs:
  requires: '(?m)^(?:(?!--).)*\brequires\s*\((?!\s*true\s*\))'
  ensures: '(?m)^(?:(?!--).)*\bensures\s*\((?!\s*true\s*\))'
