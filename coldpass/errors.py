"""The one exception that users see."""


class Problem(Exception):
    """Stops a command without a traceback. The message names the file or setting, the cause and the way to fix it."""
