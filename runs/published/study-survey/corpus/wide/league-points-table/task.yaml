tier: M
category: sport
features:
- maps
- sorting
- records
credit: Model-written
records:
  Game:
    home: str
    away: str
    home_goals: int
    away_goals: int
  Row:
    team: str
    points: int
    difference: int
functions:
- name: league_table
  params:
    games: list[Game]
    docked: map[int]
  returns: list[Row]
