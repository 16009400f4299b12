suite: starter
tiers: []
tasks: []
failed_in: null
'n': 3
repair: error
trial: 0
budget_usd: null
concurrency: 8
sandbox: landlock
judge:
  jobs: null
  scheduler: null
score:
  compiles: 0.4
  vectors: 0.6
conf: 25475a9bf7d3acd8
model:
  provider: local
  id: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  path: null
  max_tokens: 256
  temperature: 0.4
  extra: {}
arm:
  starlark:
    language: Starlark
    extension: star
    tags:
    - starlark
    - bzl
    - python
    - py
    defines: ^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*=[ \t]*lambda\b)
    types:
      bool: bool
      int: int
      float: float
      str: string
      list: list of {}
      tuple: tuple of ({})
      map: dict from string to {}
      optional: ({} or None)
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
      install:
      - - '{pip}'
        - install
        - --quiet
        - --no-deps
        - --only-binary
        - ':all:'
        - --target
        - '{tools}'
        - starlark-pyo3==2026.1.3
      find:
        stdlib:
        - '{python}'
        - -I
        - -S
        - -c
        - import os; print(os.path.dirname(os.__file__))
      version:
      - - '{python}'
        - -I
        - -S
        - -c
        - import glob, sys; print(glob.glob('starlark_*', root_dir=sys.argv[1])[0][:-10])
        - '{tools}'
      paths:
      - '{tools}/starlark'
      exclude:
      - '{stdlib}/*-packages'
      reads:
      - '{python}'
      - '{stdlib}/..'
    env:
      PYTHONPATH: '{tools}'
      PYTHONUTF8: 1
    warm:
    - '{python}'
    - -SPB
    - '{arm}/driver.py'
    run:
    - '{python}'
    - -SPB
    - '{arm}/driver.py'
    - call
    - '{start}'
    test:
      command:
      - '{python}'
      - -SPB
      - '{arm}/driver.py'
      - test
      - '{file}'
      - '{token}'
      proof: ^{token}$
    patterns:
      memory: ^memory allocation of \d+ bytes failed|^MemoryError\b
      compile_error: '^Not valid Starlark:'
      runtime_error: '^error: (?!fail:)'
      rejection: '^error: fail:(.*)'
      parameter: ^\w+
  python:
    language: Python
    extension: py
    tags:
    - python
    - python3
    defines: ^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*(:[^=\n]*)?=[ \t]*lambda\b)
    types:
      bool: bool
      int: int
      float: float
      str: str
      list: list[{}]
      tuple: tuple[{}]
      map: dict[str, {}]
      optional: '{} | None'
    toolchain:
      find:
        interpreter: '{python}'
        stdlib:
        - '{interpreter}'
        - -I
        - -S
        - -c
        - import os; print(os.path.dirname(os.__file__))
      version:
      - - '{interpreter}'
        - --version
      paths:
      - '{interpreter}'
      - '{stdlib}'
      - '{stdlib}/../libpython3*.so*'
      exclude:
      - '{stdlib}/*-packages'
      - '{stdlib}/test'
      - '{stdlib}/idlelib'
      - '{stdlib}/config-*'
      reads:
      - '{stdlib}/..'
    env:
      PYTHONHASHSEED: 0
      PYTHONUTF8: 1
    warm:
    - '{interpreter}'
    - -SPB
    - -Wignore
    - '{arm}/driver.py'
    run:
    - '{interpreter}'
    - -SPB
    - -Wignore
    - '{arm}/driver.py'
    - call
    - '{start}'
    test:
      command:
      - '{interpreter}'
      - -SPB
      - -Wignore
      - '{arm}/driver.py'
      - test
      - '{file}'
      - '{token}'
      before: '# {token}'
      proof: ^{token}$
      stdout: false
    patterns:
      memory: ^MemoryError\b
      compile_error: ^(Syntax|Indentation|Tab)Error\b
      runtime_error: ^(?!AssertionError)\w*(Error|Exception|Exit|Iteration)\b
      rejection: '^    (?:.*: *)?(?:raise|assert)\b.*\n\w+(?:: (.*(?:\n(?!File "|    ).*)*))?\Z'
      parameter: ^\w+
  typescript:
    language: TypeScript
    extension: ts
    tags:
    - typescript
    - tsx
    defines: \bfunction[ \t]+{name}\b|\b(const|let|var)[ \t]+{name}\b|^[ \t]*(\w+[
      \t]+)*{name}\([^()]*\)[ \t]*(:[^{;=\n]+)?\{
    names: camel
    types:
      bool: boolean
      int: number
      float: number
      str: string
      list: Array<{}>
      tuple: '[{}]'
      map: Record<string, {}>
      optional: '{} | null'
    toolchain:
      install:
      - - npm
        - install
        - --silent
        - --no-audit
        - --no-fund
        - --no-package-lock
        - --ignore-scripts
        - --prefix
        - '{tools}'
        - typescript@7.1.2
      find:
        node:
        - node
        - -p
        - process.execPath
        compiler: '{tools}/node_modules/@typescript/typescript-linux-*/lib'
      version:
      - - '{compiler}/tsc'
        - --version
      - - '{node}'
        - -p
        - '''Node.js '' + process.versions.node'
      paths:
      - '{compiler}'
      - '{node}'
      reads:
      - '{node}/../../lib'
      - /usr/share/nodejs
      hint: It needs Node.js 20 or later, with npm.
    env:
      OPENSSL_CONF: /dev/null
      GOMAXPROCS: 1
    build:
    - - '{compiler}/tsc'
      - --strict
      - --target
      - es2022
      - --lib
      - es2022
      - --module
      - commonjs
      - --moduleDetection
      - force
      - --rewriteRelativeImportExtensions
      - --skipLibCheck
      - --singleThreaded
      - --pretty
      - 'false'
      - '{arm}/globals.d.ts'
      - '{files}'
    run:
    - '{node}'
    - --random-seed=1
    - --max-old-space-size=512
    - '{arm}/driver.cjs'
    - call
    - '{start}'
    test:
      build:
      - - '{compiler}/tsc'
        - --strict
        - --target
        - es2022
        - --lib
        - es2022
        - --module
        - commonjs
        - --moduleDetection
        - force
        - --rewriteRelativeImportExtensions
        - --skipLibCheck
        - --singleThreaded
        - --pretty
        - 'false'
        - '{arm}/globals.d.ts'
        - '{files}'
      command:
      - '{node}'
      - --random-seed=1
      - --max-old-space-size=512
      - '{arm}/driver.cjs'
      - test
      - '{file}'
      after: ;console.log("\n{token}");
      proof: ^{token}$
      stdout: false
    patterns:
      memory: heap out of memory|process out of memory|Array buffer allocation failed|Fatal
        JavaScript invalid size|std::bad_alloc
      runtime_error: '^(Type|Reference|Range|Syntax)Error: '
      error_class: \bTS\d+
card:
  full:
    about: The card's exact bytes
  minimal:
    about: The card's first line and the parts that the arm's config names as core
  none:
    about: One line that names the language
