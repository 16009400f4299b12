tier: L
category: transport
features: [sorting, records, optionals, errors, state, modules]
records:
  Tap:
    minute: int
    zone: int
    entering: bool
  Journey:
    minute: int
    zones: tuple[int, int]?
  Tariff:
    base_cents: int
    zone_cents: int
    penalty_cents: int
    daily_caps: list[int]
functions:
  - module: journeys
    name: build_journeys
    params:
      taps: list[Tap]
    returns: list[Journey]
  - module: fares
    name: journey_fare
    params:
      journey: Journey
      tariff: Tariff
    returns: int
  - module: capping
    name: card_charges
    params:
      taps: list[Tap]
      tariff: Tariff
    returns: list[int]
