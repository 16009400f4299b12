"""Print the folder that holds a Go toolchain's compiled standard library: `packages.py TOOLS [install]`.

The pinned toolchain's is compiled once, at its install. A user's own may be edited, so Go brings that one up to date.
"""

import fcntl
import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path


def compile_library(tools: Path, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock, tempfile.TemporaryDirectory() as scratch:
        fcntl.flock(lock, fcntl.LOCK_EX)
        env = {
            "HOME": scratch,
            "TMPDIR": scratch,
            "XDG_CONFIG_HOME": str(Path(__file__).resolve().with_name("config")),
            "CGO_ENABLED": "0",
            "GODEBUG": "installgoroot=all",
            "GOPROXY": "off",
            "GOTOOLCHAIN": "local",
        }
        command = [str(tools / "bin/go"), "install", "-trimpath", "-gcflags=all=-dwarf=false", "-pkgdir", str(folder)]
        if subprocess.run([*command, "std"], env=env, cwd="/", stdout=sys.stderr, check=False).returncode:
            sys.exit("Go could not compile its standard library.")


tools = Path(sys.argv[1])
folder = tools / "coldpass-packages"
if sys.argv[2:] == ["install"]:
    compile_library(tools, folder)
elif not folder.is_dir():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "coldpass")
    folder = cache / "go-packages" / hashlib.sha256(bytes(tools)).hexdigest()[:12]
    compile_library(tools, folder)
print(folder)
