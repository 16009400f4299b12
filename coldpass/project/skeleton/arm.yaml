# @package arm.NAME
# TODO(coldpass): Change what follows to LANGUAGE, and remove this line. `coldpass check --arm NAME` says what to fix.
# docs/short-form.md has every key; those that are left out spell things as JSON does.
language: LANGUAGE
extension: EXTENSION
# A command is a list of words, with no shell. Its first word is a path, or a program on PATH.
run: [NAME, "{main}"]
syntax:
  comment: "# {text}"
  # A function that returns the expression {body}.
  function: "function {name}({params}) { return {body} }"
  # How a file gets another's functions. Without this key, the files are joined into one.
  imports: import {module}
  # What comes before the tests: here, a function that turns any value into text.
  program: |
    function show(value) {
      if is_text(value) { return "{quote}" + value + "{quote}" }
      if is_list(value) { return "[" + join(map(show, value), ",") + "]" }
      if is_map(value) { return "{" + join(map(show, keys_and_values(value)), ",") + "}" }
      return to_text(value)
    }
  # One call. An error that is not caught ends the program, and coldpass goes on with the next call.
  test: print("{returned}" + show({call}) + "{end}")
patterns:
  # How an error looks that an answer raised, and those among them that show broken code.
  trap: '^error: '
  broken: '^error: (undefined name|stack overflow)'
