from publishing import published_once, publisher  # noqa: F401
