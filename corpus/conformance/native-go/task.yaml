tier: S
category: conformance
arm: go
