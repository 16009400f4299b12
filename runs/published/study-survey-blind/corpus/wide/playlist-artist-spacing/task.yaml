tier: M
category: music
features:
- lists
- state
- records
credit: Model-written
records:
  Song:
    title: str
    artist: str
functions:
- name: spaced_titles
  params:
    songs: list[Song]
    gap: int
  returns: list[str]
