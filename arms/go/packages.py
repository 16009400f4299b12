"""Print the folder that holds a Go toolchain's compiled standard library: `packages.py TOOLS [install]`.

The pinned toolchain's is compiled once, at its install. A user's own may be edited, so Go brings that one up to date.
"""

import fcntl
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

# Go draws the order of a map from a new seed in each process. With these edits, a program sees the same orders each
# time that it runs. They still differ from one loop to the next, so code that relies on an order fails as it would.
SEEDED_MAPS = """func maps_rand() uint64 {
	mapDraws += 0x9e3779b97f4a7c15
	mixed := (mapDraws ^ mapDraws>>30) * 0xbf58476d1ce4e5b9
	return mixed ^ mixed>>27
}

var mapDraws uint64"""
EDITS = [
    ("runtime/rand.go", r"globalRand\.state\.Init\(\*seed\)", "globalRand.state.Init([32]byte{1})"),
    ("runtime/rand.go", r"func maps_rand\(\) uint64 \{\s*return rand\(\)\s*\}", SEEDED_MAPS),
    # The compiler seeds a map on the stack by itself, from a stream that depends on the thread.
    ("internal/runtime/maps/*.go", r"(Hasher\(.*), m\.seed\)", r"\1, 0)"),
]


def write_overlay(tools: Path, scratch: Path) -> Path:
    """Write the edited sources, and the file that tells `go` to read them in place of its own."""
    sources = (tools / "bin/go").resolve().parent.parent / "src"
    replaced: dict[str, str] = {}
    for files, pattern, replacement in EDITS:
        for source in map(str, sorted(sources.glob(files))):
            text = Path(replaced.get(source, source)).read_text()
            edited = replaced.setdefault(source, str(scratch / f"{len(replaced)}.go"))
            Path(edited).write_text(re.sub(pattern, replacement, text))
    overlay = scratch / "overlay.json"
    overlay.write_text(json.dumps({"Replace": replaced}))
    return overlay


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
        command += ["-overlay", str(write_overlay(tools, Path(scratch))), "std"]
        if subprocess.run(command, env=env, cwd="/", stdout=sys.stderr, check=False).returncode:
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
