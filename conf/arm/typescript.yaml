# @package arm.typescript
language: TypeScript
extension: ts
tags: [typescript, tsx]
defines: '\bfunction[ \t]+{name}\b|\b(const|let|var)[ \t]+{name}\b|^[ \t]*(\w+[ \t]+)*{name}\([^()]*\)[ \t]*(:[^{;=\n]+)?\{'
names: camel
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
  install: [[npm, install, --silent, --no-audit, --no-fund, --no-package-lock, --ignore-scripts, --prefix, "{tools}", typescript@7.1.2]]
  find:
    node: [node, -p, process.execPath]
    # The native compiler itself: npm's wrapper around it would take ten times as long.
    compiler: "{tools}/node_modules/@typescript/typescript-linux-*/lib"
  version: [["{compiler}/tsc", --version], ["{node}", -p, "'Node.js ' + process.versions.node"]]
  paths: ["{compiler}", "{node}"]
  reads: ["{node}/../../lib", /usr/share/nodejs]
  hint: It needs Node.js 20 or later, with npm.
env: {OPENSSL_CONF: /dev/null, GOMAXPROCS: 1}
build: &build
  - ["{compiler}/tsc", --strict, --target, es2022, --lib, es2022, --module, commonjs, --moduleDetection, force,
     --rewriteRelativeImportExtensions, --skipLibCheck, --singleThreaded, --pretty, "false", "{arm}/globals.d.ts", "{files}"]
run: ["{node}", --random-seed=1, --max-old-space-size=512, "{arm}/driver.cjs", call, "{start}"]
test:
  build: *build
  command: ["{node}", --random-seed=1, --max-old-space-size=512, "{arm}/driver.cjs", test, "{file}"]
  after: ';console.log("\n{token}");'
  proof: "^{token}$"
  stdout: false
patterns:
  memory: "heap out of memory|process out of memory|Array buffer allocation failed|Fatal JavaScript invalid size|std::bad_alloc"
  runtime_error: "^(Type|Reference|Range|Syntax)Error: "
  error_class: '\bTS\d+'
