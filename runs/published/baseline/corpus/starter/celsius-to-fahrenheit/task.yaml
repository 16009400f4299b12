tier: S
category: arithmetic
functions:
  - name: celsius_to_fahrenheit
    params:
      celsius: float
    returns: float
