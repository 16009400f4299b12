# @package arm.python
language: Python
extension: py
tags: [python, python3]
defines: '^[ \t]*(def[ \t]+{name}\b|{name}[ \t]*(:[^=\n]*)?=[ \t]*lambda\b)'
reserved: ["False", "None", "True", and, as, assert, async, await, break, class, continue, def, del, elif, else, except,
           finally, for, from, global, if, import, in, is, lambda, nonlocal, not, or, pass, raise, return, try, while, with, yield]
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
  # After the first, what mimetypes, socket, platform, gettext and zoneinfo open where it is there.
  reads: ["{stdlib}/..", /etc/mime.types, /etc/*/mime.types, /etc/*/conf/mime.types, /usr/local/etc/mime.types,
          /usr/local/etc/httpd/conf/mime.types, /usr/local/lib/netscape/mime.types, /etc/protocols, /etc/services,
          /etc/os-release, /usr/share/locale, /usr/share/lib/zoneinfo, /etc/zoneinfo]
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
  # By the interpreter's own words, since a candidate may raise any of these types on purpose. A missing attribute of
  # None is left out: it is how a failed match or look-up ends.
  broken: |-
    (?x) ^(?:NotImplementedError|UnboundLocalError|ImportError|ModuleNotFoundError)\b
    | ^NameError:\ (?:name\ '|cannot\ access\ free|free\ variable)
    | ^AttributeError:\ (?!'NoneType').*\ (?:has\ no\ attribute|is\ read-only)
    | ^TypeError:\ .*(?:\(\)\ (?:takes|missing\ .*required|got\ (?:an\ unexpected|multiple|some))|\ invalid\ keyword\ argument
      |\ expected\ (?:at\ \w+\ )?\d+\ arguments?,\ got|\ object\ is\ not\ callable|\ arg\ 2\ must\ be\ a
      |'(?:function|method|builtin_function_or_method|module|type|ellipsis)'\ object\ is\ not)
    | ^TypeError:\ (?:exceptions\ must\ derive|catching\ classes|Can't\ instantiate\ abstract)
    # The message of another error could not be built.
    | ^\ {4}raise\ (?!TypeError)[A-Z]\w*\(.*\nTypeError:\ (?:can\ only\ concatenate|unsupported|not\ (?:all|enough)\ arg|sequence\ item)
    | ^\w+:\ (?:(?i:not\ (?:yet\ )?implemented|unimplemented)|TODO)\b
  toolchain_error: |-
    (?x) ^SystemError:\ .*(?:internal\ function|without\ setting|exception\ set|unknown\ opcode)
    | ^Fatal\ Python\ error:\ (?!.*(?:stack\ overflow|[Mm]emory))
  parameter: '^\w+'
