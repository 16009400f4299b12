suite: starter
tiers: []
features: []
tasks: []
failed_in: null
'n': 3
repair: error
repair_rounds: 1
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
conf: cc8dac1ddb783c28
model:
  provider: local
  id: HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  path: null
  max_tokens: 256
  max_tokens_xl: 6000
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
    reserved:
    - and
    - as
    - assert
    - async
    - await
    - break
    - class
    - continue
    - def
    - del
    - elif
    - else
    - except
    - finally
    - for
    - from
    - global
    - if
    - import
    - in
    - is
    - lambda
    - load
    - nonlocal
    - not
    - or
    - pass
    - raise
    - return
    - try
    - while
    - with
    - yield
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
      before: '# {token}'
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
      broken: "(?x) ^error:\\ (?:Object\\ of\\ type\\ `(?!NoneType)\\w+`\\ has\\ no\\\
        \ attribute|.*variable\\ .*\\ referenced\\ before\\ assignment\n  |Missing\\\
        \ .*parameter|Found\\ .*extra\\ |Wrong\\ number\\ of\\ positional|Argument\\\
        \ .*\\ occurs\\ more\\ than\\ once\n  |Operation\\ `call\\(\\)`\\ not\\ supported|fail:\\\
        \ (?:(?i:not\\ (?:yet\\ )?implemented|unimplemented)|TODO)\\b)"
      toolchain_error: '^thread ''.*''.* panicked at .*\n(?!capacity overflow)|^error:
        Internal error'
      parameter: ^\w+
  python:
    language: Python
    extension: py
    tags:
    - python
    - python3
    defines: ^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*(:[^=\n]*)?=[ \t]*lambda\b)
    reserved:
    - 'False'
    - None
    - 'True'
    - and
    - as
    - assert
    - async
    - await
    - break
    - class
    - continue
    - def
    - del
    - elif
    - else
    - except
    - finally
    - for
    - from
    - global
    - if
    - import
    - in
    - is
    - lambda
    - nonlocal
    - not
    - or
    - pass
    - raise
    - return
    - try
    - while
    - with
    - yield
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
      - /etc/mime.types
      - /etc/*/mime.types
      - /etc/*/conf/mime.types
      - /usr/local/etc/mime.types
      - /usr/local/etc/httpd/conf/mime.types
      - /usr/local/lib/netscape/mime.types
      - /etc/protocols
      - /etc/services
      - /etc/os-release
      - /usr/share/locale
      - /usr/share/lib/zoneinfo
      - /etc/zoneinfo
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
      broken: "(?x) ^(?:NotImplementedError|UnboundLocalError|ImportError|ModuleNotFoundError)\\\
        b\n| ^NameError:\\ (?:name\\ '|cannot\\ access\\ free|free\\ variable)\n|\
        \ ^AttributeError:\\ (?!'NoneType').*\\ (?:has\\ no\\ attribute|is\\ read-only)\n\
        | ^TypeError:\\ .*(?:\\(\\)\\ (?:takes|missing\\ .*required|got\\ (?:an\\\
        \ unexpected|multiple|some))|\\ invalid\\ keyword\\ argument\n  |\\ expected\\\
        \ (?:at\\ \\w+\\ )?\\d+\\ arguments?,\\ got|\\ object\\ is\\ not\\ callable|\\\
        \ arg\\ 2\\ must\\ be\\ a\n  |'(?:function|method|builtin_function_or_method|module|type|ellipsis)'\\\
        \ object\\ is\\ not)\n| ^TypeError:\\ (?:exceptions\\ must\\ derive|catching\\\
        \ classes|Can't\\ instantiate\\ abstract)\n# The message of another error\
        \ could not be built.\n| ^\\ {4}raise\\ (?!TypeError)[A-Z]\\w*\\(.*\\nTypeError:\\\
        \ (?:can\\ only\\ concatenate|unsupported|not\\ (?:all|enough)\\ arg|sequence\\\
        \ item)\n| ^\\w+:\\ (?:(?i:not\\ (?:yet\\ )?implemented|unimplemented)|TODO)\\\
        b"
      toolchain_error: '(?x) ^SystemError:\ .*(?:internal\ function|without\ setting|exception\
        set|unknown\ opcode)

        | ^Fatal\ Python\ error:\ (?!.*(?:stack\ overflow|[Mm]emory))'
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
    reserved:
    - arguments
    - await
    - break
    - case
    - catch
    - class
    - const
    - continue
    - debugger
    - default
    - delete
    - do
    - else
    - enum
    - eval
    - export
    - extends
    - 'false'
    - finally
    - for
    - function
    - if
    - implements
    - import
    - in
    - instanceof
    - interface
    - let
    - new
    - 'null'
    - package
    - private
    - protected
    - public
    - return
    - static
    - super
    - switch
    - this
    - throw
    - 'true'
    - try
    - typeof
    - var
    - void
    - while
    - with
    - yield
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
        - '@types/node@20.19.43'
        - undici-types@6.21.0
      find:
        node:
        - node
        - -p
        - process.execPath
        compiler: '{tools}/node_modules/@typescript/typescript-*-*/lib'
      version:
      - - '{compiler}/tsc'
        - --version
      - - '{node}'
        - -p
        - '''Node.js '' + process.versions.node'
      paths:
      - '{compiler}'
      - '{node}'
      - '{tools}/node_modules/@types/node'
      - '{tools}/node_modules/undici-types*'
      reads:
      - '{node}/../../lib'
      - /usr/share/nodejs
      hint: It needs Node.js 20 or later, with npm. A toolchain of your own needs
        @types/node beside typescript.
    env:
      OPENSSL_CONF: /dev/null
      GOMAXPROCS: 1
    build:
    - - sh
      - '{arm}/compile.sh'
      - '{compiler}/tsc'
      - '{tools}/node_modules/@types'
      - '{files}'
    run:
    - '{node}'
    - --random-seed=1
    - --max-old-space-size=512
    - --experimental-vm-modules
    - --no-warnings
    - '{arm}/driver.cjs'
    - '{start}'
    test:
      before: // {token}
      build:
      - - '{node}'
        - '{arm}/arrange-tests.cjs'
        - '{file}'
        - '{token}'
      - - sh
        - '{arm}/compile.sh'
        - '{compiler}/tsc'
        - '{tools}/node_modules/@types'
        - '{files}'
      command:
      - '{node}'
      - --random-seed=1
      - --max-old-space-size=512
      - --experimental-vm-modules
      - --no-warnings
      - --test-reporter={arm}/reporter.cjs
      - '{arm}/run-tests.cjs'
      - '{file}'
      - '{token}'
      proof: ^{token}$
      stdout: false
    patterns:
      memory: heap out of memory|process out of memory|Array buffer allocation failed|Fatal
        JavaScript invalid size|std::bad_alloc
      runtime_error: '^(Type|Reference|Range|Syntax)Error: '
      broken: '(?x) ^ReferenceError:\ (?:.*\ is\ not\ defined|Cannot\ access\ .*\
        before\ initialization|Must\ call\ super)

        | ^TypeError:\ (?:.*\ is\ not\ a\ (?:function|constructor)|Assignment\ to\
        constant|Class\ constructor\ )

        | ^Error:\ (?:Cannot\ find\ module|No\ such\ built-in\ module)

        | ^(?:NotImplemented\w*:|\w+:\ "?(?:(?i:(?:\w+\ )?not\ (?:yet\ )?implemented|unimplemented)|TODO)\b)'
      toolchain_error: '^panic: .*\n(?s:.*)^goroutine \d+ |^fatal error: (?!.*memory|stack
        overflow)|^# (Check failed|unreachable code)'
      error_class: \bTS\d+
card:
  full:
    about: The whole card
  minimal:
    about: The card's first line and the parts that the arm's config names as core
  none:
    about: One line that names the language
