tier: S
category: conformance
arm: csharp
