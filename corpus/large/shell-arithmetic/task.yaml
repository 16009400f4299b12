tier: XL
category: engines
features:
- parsing
- recursion
- integer-edges
- bits
- maps
- errors
credit: Model-written. The expected values come from GNU Bash.
functions:
- name: shell_arithmetic
  params:
    expression: str
    variables: map[str]
  returns: list[str]
