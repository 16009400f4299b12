"""The command behind `{conda}`: install packages of conda-forge in a folder, with neither root nor conda."""

import asyncio
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

from coldpass.arms.toolchain import user_cache

_RATTLER = "py-rattler==0.30.0"
"""Fetched when a toolchain is installed, since it takes 90 MB and most users never need it."""


async def _install(prefix: Path, specs: list[str], scratch: Path) -> None:
    rattler = importlib.import_module("rattler")
    gateway = rattler.Gateway(cache_dir=user_cache() / "conda")
    records = await rattler.solve(["conda-forge"], specs, gateway, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, scratch / "packages", execute_link_scripts=False, show_progress=False)


def main(arguments: list[str]) -> None:
    if len(arguments) < 2:
        sys.exit('Give a folder and a package, as in ["{conda}", "{tools}", "NAME==VERSION"].')
    prefix = Path(arguments[0]).resolve()
    prefix.mkdir(parents=True, exist_ok=True)
    # On the same disk, so that files are linked and not copied. No two toolchains share one.
    with tempfile.TemporaryDirectory(dir=prefix.parent, prefix=".conda-") as scratch:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:"]
        if subprocess.run([*pip, "--target", f"{scratch}/rattler", _RATTLER], check=False).returncode:
            sys.exit(f"pip could not install {_RATTLER}, which fetches the packages of conda-forge.")
        sys.path.insert(0, f"{scratch}/rattler")
        try:
            asyncio.run(_install(prefix, arguments[1:], Path(scratch)))
        except Exception as error:  # Rattler's errors have no common base.
            sys.exit(f"{', '.join(arguments[1:])} could not be installed from conda-forge: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
