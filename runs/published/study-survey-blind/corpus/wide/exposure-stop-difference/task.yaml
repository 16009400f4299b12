tier: S
category: photos
features:
- floats
- records
- errors
credit: Model-written
records:
  Exposure:
    seconds: float
    aperture: float
    iso: int
functions:
- name: matching_seconds
  params:
    metered: Exposure
    aperture: float
    iso: int
    stops: int
  returns: float
