format: 1
suite: small
task: boxes-needed
arm: python
origin: fake, attempt 1 of sample 0 of boxes-needed in python
