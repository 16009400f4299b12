tier: M
category: games
features:
- text
- optionals
- errors
credit: Model-written
functions:
- name: trick_winner
  params:
    cards: list[str]
    trump: str?
  returns: int
