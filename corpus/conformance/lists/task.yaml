tier: S
category: conformance
functions:
  - name: count_words
    params:
      words: list[str]
    returns: int
  - name: same_words
    params:
      words: list[str]
    returns: list[str]
  - name: same_numbers
    params:
      numbers: list[int]
    returns: list[int]
