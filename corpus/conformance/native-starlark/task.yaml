tier: S
category: conformance
arm: starlark
