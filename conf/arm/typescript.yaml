# @package arm.typescript
language: TypeScript
extension: ts
tags: [typescript, tsx]
defines: '\bfunction[ \t]+{name}\b|\b(const|let|var)[ \t]+{name}\b|^[ \t]*(\w+[ \t]+)*{name}\([^()]*\)[ \t]*(:[^{;=\n]+)?\{'
names: camel
reserved: [arguments, await, break, case, catch, class, const, continue, debugger, default, delete, do, else, enum, eval,
           export, extends, "false", finally, for, function, if, implements, import, in, instanceof, interface, let, new, "null",
           package, private, protected, public, return, static, super, switch, this, throw, "true", try, typeof, var, void,
           while, with, yield]
types:
  bool: boolean
  int: number
  float: number
  str: string
  list: Array<{}>
  tuple: "[{}]"
  map: Record<string, {}>
  optional: "{} | null"
toolchain:
  install:
    - [npm, install, --silent, --no-audit, --no-fund, --no-package-lock, --ignore-scripts, --prefix, "{tools}",
       typescript@7.1.2, "@types/node@20.19.43", undici-types@6.21.0]
  find:
    node: [node, -p, process.execPath]
    # The native compiler itself: npm's wrapper around it would take ten times as long.
    compiler: "{tools}/node_modules/@typescript/typescript-*-*/lib"
  version: [["{compiler}/tsc", --version], ["{node}", -p, "'Node.js ' + process.versions.node"]]
  paths: ["{compiler}", "{node}", "{tools}/node_modules/@types/node", "{tools}/node_modules/undici-types*"]
  reads: ["{node}/../../lib", /usr/share/nodejs]
  hint: It needs Node.js 20 or later, with npm. A toolchain of your own needs @types/node beside typescript.
env: {OPENSSL_CONF: /dev/null, GOMAXPROCS: 1}
build: [&compile [sh, "{arm}/compile.sh", "{compiler}/tsc", "{tools}/node_modules/@types", "{files}"]]
run: ["{node}", --random-seed=1, --max-old-space-size=512, --experimental-vm-modules, --no-warnings, "{arm}/driver.cjs", "{start}"]
test:
  before: "// {token}"
  build: [["{node}", "{arm}/arrange-tests.cjs", "{file}", "{token}"], *compile]
  command: ["{node}", --random-seed=1, --max-old-space-size=512, --experimental-vm-modules, --no-warnings,
            "--test-reporter={arm}/reporter.cjs", "{arm}/run-tests.cjs", "{file}", "{token}"]
  proof: "^{token}$"
  stdout: false
patterns:
  memory: "heap out of memory|process out of memory|Array buffer allocation failed|Fatal JavaScript invalid size|std::bad_alloc"
  runtime_error: "^(Type|Reference|Range|Syntax)Error: "
  # A property of undefined is left out: it is how a failed look-up ends.
  broken: |-
    (?x) ^ReferenceError:\ (?:.*\ is\ not\ defined|Cannot\ access\ .*\ before\ initialization|Must\ call\ super)
    | ^TypeError:\ (?:.*\ is\ not\ a\ (?:function|constructor)|Assignment\ to\ constant|Class\ constructor\ )
    | ^Error:\ (?:Cannot\ find\ module|No\ such\ built-in\ module)
    | ^(?:NotImplemented\w*:|\w+:\ "?(?:(?i:(?:\w+\ )?not\ (?:yet\ )?implemented|unimplemented)|TODO)\b)
  # The compiler is a Go program. The last is a failed check within V8.
  toolchain_error: '^panic: .*\n(?s:.*)^goroutine \d+ |^fatal error: (?!.*memory|stack overflow)|^# (Check failed|unreachable code)'
  error_class: '\bTS\d+'
