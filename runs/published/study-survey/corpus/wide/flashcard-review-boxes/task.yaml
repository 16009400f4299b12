tier: L
category: school
features:
- modules
- state
- records
- sorting
credit: Model-written
records:
  Card:
    front: str
    box: int
    due: int
functions:
- name: reviewed
  module: boxes
  params:
    card: Card
    right: bool
    today: int
  returns: Card
- name: study
  module: session
  params:
    cards: list[Card]
    known: list[str]
    today: int
    most: int
  returns: list[Card]
