tier: S
category: farms
features:
- recursion
- maps
credit: Model-written
functions:
- name: count_offspring
  params:
    mothers: map[str]
    animal: str
    generations: int
  returns: int
