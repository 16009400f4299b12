# @package arm.NAME
# Keep the line above. In coldpass's docs, languages.md is the guide and arm-reference.md has every key.
# `coldpass check --arm NAME` says what to fix.
# A command is a list of words, with no shell. Quote a word that holds a {placeholder}.
language: LANGUAGE
extension: EXTENSION

# 1. Your toolchain. Its commands run in a sandbox, and can read only system libraries, `paths` and `reads`.
# toolchain:
#   home: ~/NAME  # Stands for {tools}.
#   version: [["{tools}/bin/NAME", --version]]
#   paths: ["{tools}"]  # When a file here changes, answers are judged again.
#   reads: []

# 2. How code is judged. Fill in A, B or C; C may join either of the others.

# A. It compiles to the language of another arm, whose driver then makes the calls.
# extends: python
# build: [["{tools}/bin/NAME", compile, "{files}"]]  # Writes solution.py beside solution.EXTENSION.

# B. It has a driver of its own.
# driver: {driver.EXTENSION: driver.j2}
# build: [["{tools}/bin/NAME", check, "{files}"]]
# run: ["{tools}/bin/NAME", run, driver.EXTENSION, "{start}"]

# C. It has a test command, for native tasks.
# test:
#   build: [["{tools}/bin/NAME", check, "{file}"]]
#   command: ["{tools}/bin/NAME", test, "{file}"]
#   proof: '^[1-9]\d* passed'  # Shows that the tests ran to their end.

# 3. For A and B: how signatures are spelled. {} stands for what a type holds.
# names: snake
# types: {bool: Bool, int: Int, float: Float, str: Text, list: "List<{}>", map: "Map<{}>", tuple: "({})", optional: "{}?"}
# lacks: []  # Such as [map, tuple]: tasks that need them are left out.
# defines: '^fn {name}\b'
# reserved: []  # Names that no function can bear, such as [type, main]. The signature then shows type_.
# rejects: raise an error

# 4. Optional.
# fixer: [["{tools}/bin/NAME", fix, "{files}"]]
# card:
#   source: "{tools}/docs/card.md"  # cards/NAME.md must be a copy of it.
#   core: [Functions]  # The parts that make the `minimal` card.
# patterns:
#   error_class: '\bE\d+'
#   broken: '^undefined name'  # An error of broken code, which is no rejection of a bad input.
#   toolchain_error: '^internal error'  # A fault of your toolchain's own, which the report lists apart.
#   noise: [' in [\d.]+s']  # Cut from feedback, which must be the same every time.
