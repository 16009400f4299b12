tier: S
category: conformance
arm: rust
