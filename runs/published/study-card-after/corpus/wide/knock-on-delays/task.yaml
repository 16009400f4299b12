tier: M
category: railways
features:
- recursion
- records
- maps
credit: Model-written
records:
  Service:
    code: str
    own_delay: int
    max_wait: int
  Link:
    feeder: str
    onward: str
    slack: int
    same_crew: bool
functions:
- name: final_delays
  params:
    services: list[Service]
    links: list[Link]
  returns: map[int]
