tier: S
category: conformance
arm: python
