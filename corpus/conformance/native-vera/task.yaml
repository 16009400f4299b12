tier: S
category: conformance
arm: vera
