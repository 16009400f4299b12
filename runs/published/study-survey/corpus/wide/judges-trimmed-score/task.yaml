tier: S
category: sport
features:
- floats
- sorting
- errors
credit: Model-written
functions:
- name: dive_score
  params:
    marks: list[float]
    difficulty: float
  returns: float
