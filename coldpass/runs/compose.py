"""Under `dvc exp run`, the Hydra plugin of a project from coldpass 0.1.0 imports this before our other code."""

import sys


def register() -> None:
    sys.exit("coldpass: This project's hydra_plugins/ is from coldpass 0.1.0. Run `coldpass upgrade`.")
