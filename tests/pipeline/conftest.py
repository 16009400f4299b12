from frameworks import workshop  # noqa: F401
