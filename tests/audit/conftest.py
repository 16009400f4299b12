from frameworks import workshop  # noqa: F401
from histories import with_history  # noqa: F401
from publishing import published_once, publisher  # noqa: F401
