# @package arm.rust
language: Rust
extension: rs
tags: [rust]
defines: '\bfn[ \t]+(r#)?{name}\b'
# The signatures spell other keywords as raw identifiers.
reserved: [crate, main, self, super]
types:
  bool: bool
  int: i64
  float: f64
  str: String
  list: Vec<{}>
  tuple: ({})
  map: HashMap<String, {}>
  optional: Option<{}>
rejects: panic
toolchain:
  install: [["{conda}", "{tools}", rust==1.96.0]] # With a linker and a C library of its own.
  find:
    rustc: "{tools}/bin/rustc"
    libraries: ["{rustc}", --print, target-libdir]
    # Compiled once from arms/rust/driver.rs: all that two candidates share, and neither may write to it.
    driver: ["{python}", -I, "{arm}/prepare.py", "{rustc}", "{libraries}"]
    stdlib: ["{python}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version: [["{rustc}", --version]]
  paths: ["{rustc}", "{libraries}", "{tools}/lib/librustc_driver*", "{tools}/lib/libLLVM*"]
  exclude: ["{stdlib}/*-packages"]
  reads: ["{tools}", "{driver}", "{python}", "{stdlib}/.."]
  hint: "`toolchain.home` is the folder that `rustc --print sysroot` names. Such a toolchain links with the system's cc."
env:
  RUSTC: "{rustc}"
  RUST_DRIVER: "{driver}/libcoldpass_driver.rlib"
  RUSTFLAGS: -Awarnings -Adead_code -Ccodegen-units=1 -Cprefer-dynamic
  LD_LIBRARY_PATH: "{libraries}"
  PYTHONPATH: "{arm}"
  PYTHONUTF8: 1
warm: ["{python}", -SPB, "{arm}/build.py"]
build: [["{python}", -SPB, "{arm}/build.py", call, "{files}"]]
run: ["{work}/program", "{start}"]
fixer: [["{python}", -SPB, "{arm}/build.py", fix, "{files}"]]
test:
  before: "// {token}"
  build: [["{python}", -SPB, "{arm}/build.py", test, "{token}", "{file}", "{files}"]]
  command: ["{work}/program", --test-threads=1, hidden_tests]
  # The last test bears the token, and at least one other has run.
  proof: '_{token} \.\.\. ok\n\ntest result: ok\. (?!1 passed)'
patterns:
  memory: '^memory allocation of \d+ bytes failed|^capacity overflow$'
  runtime_error: "^(attempt to |index out of bounds|called `|fatal runtime error)"
  broken: '(?x) \A(?:panicked\ at\ .*\n|Err\(")(?:(?i:not\ (?:yet\ )?implemented|unimplemented)|TODO)\b'
  # The last is a crash of build.py.
  toolchain_error: |-
    (?x) ^error:\ (?:internal\ compiler\ error|the\ compiler\ unexpectedly\ panicked|rustc\ interrupted\ by\ SIG)
    | ^thread\ 'rustc'.*\ panicked | ^(?:rustc-)?LLVM\ ERROR:\ (?!out\ of\ memory)
    | ^error:\ linking\ with\ .*\ failed:\ signal | collect2:\ fatal\ error:\ ld\ terminated\ with\ signal
    | ^Traceback\ \(most\ recent\ call\ last\):$
  noise:
    - "(?<=') \\(\\d+\\)(?= panicked| has overflowed)"
    - '^note: please (attach|make sure).*\n?'
    - '^note: run with `RUST_BACKTRACE.*\n?'
    - '^(running \d+ tests?|test result: .*|test \S+ \.\.\. ok)$\n*'
    - '^For more information about (this|an) error, try .*\n?'
  error_class: '(?<=error\[)E\d{4}|overflowed its stack|panicked'
