# @package arm.go
language: Go
extension: go
tags: [go, golang]
defines: '^[ \t]*(func|var)[ \t]+(?i:{name})\b'
names: camel
# Its keywords, `init`, and the predeclared names that a signature or a rejection needs.
reserved: [any, bool, break, case, chan, const, continue, default, defer, else, fallthrough, float64, for, func, go,
           goto, if, import, init, int, interface, map, nil, package, panic, range, return, select, string, struct,
           switch, type, var]
rejects: call panic
toolchain:
  install:
    - ["{conda}", "{tools}", go-nocgo==1.26.3]
    - ["{python}", -I, "{arm}/packages.py", "{tools}", install]
  find:
    go: "{tools}/bin/go"
    programs: "{go}/../../pkg/tool/*_*"
    # The compiled standard library: all that two candidates share, and neither may write to it.
    packages: ["{python}", -I, "{arm}/packages.py", "{tools}"]
    stdlib: ["{python}", -I, -S, -c, "import os; print(os.path.dirname(os.__file__))"]
  version: [[env, "XDG_CONFIG_HOME={arm}/config", GOTOOLCHAIN=local, "{go}", env, GOVERSION]]
  paths: ["{programs}/compile", "{programs}/link", "{packages}"]
  exclude: ["{stdlib}/*-packages"]
  reads: ["{python}", "{stdlib}/.."]
  hint: "`toolchain.home` is a folder with bin/go in it, of Go 1.21 or later."
env:
  GO_PROGRAMS: "{programs}"
  GO_PACKAGES: "{packages}"
  GOMAXPROCS: 1
  GOTRACEBACK: none
  XDG_CONFIG_HOME: "{arm}/config" # Switches telemetry off.
  PYTHONUTF8: 1
warm: ["{python}", -SPB, "{arm}/build.py"]
build: [["{python}", -SPB, "{arm}/build.py", call, "{files}"]]
run: ["{work}/program", "{start}"]
test:
  before: "// {token}"
  build: [["{python}", -SPB, "{arm}/build.py", test, "{token}", "{file}", "{files}"]]
  command: ["{work}/program"]
  proof: "^{token}$"
patterns:
  memory: '^fatal error: (runtime: )?(out of memory|cannot allocate memory)|^runtime: out of memory'
  runtime_error: '^(panic|fatal error): '
  rejection: '\A(?:panic|error): (?!runtime error)(.*)'
  broken: '(?x) \A(?:panic|error):\ (?:(?i:not\ (?:yet\ )?implemented|unimplemented)|TODO)\b'
  # A crash of the compiler or the linker names their sources; the last is one of build.py.
  toolchain_error: '^\S+: internal compiler error: |^cmd/(compile|link)/|^Traceback \(most recent call last\):$'
  parameter: '^\w+'
  noise:
    - '(?s)^\n(runtime stack:|goroutine \d+ [^\n]*:$).*'
    - '^runtime: sp=.*\n'
    - ' \(\d+\.\d+s\)$'
    - '^\[signal SIG.*\n?'
  error_class: "declared and not used|imported and not used|undefined|cannot use|mismatched types|invalid operation|missing return|\
    syntax error|redeclared|assignment mismatch|could not import|(?:not enough|too many) (?:arguments|return values)|\
    (?:index|slice bounds) out of range|nil pointer dereference|divide by zero|stack overflow|panic"
