tier: S
category: conformance
