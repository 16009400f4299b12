tier: S
category: conformance
arm: typescript
