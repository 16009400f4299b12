tier: S
category: arithmetic
features: [floats]
functions:
  - name: celsius_to_fahrenheit
    params:
      celsius: float
    returns: float
