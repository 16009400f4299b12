"""Print the folder of the compiled driver: `prepare.py RUSTC LIBRARIES`.

It is compiled once for each state of the toolchain and of driver.rs, which costs more than most candidates do.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

rustc, libraries = map(Path, sys.argv[1:])
here = Path(__file__).resolve()
source = here.with_name("driver.rs")
# A crate links only with the very compiler and standard library that it was compiled with.
toolchain = [rustc, *rustc.parent.parent.glob("lib/librustc_driver*"), *libraries.iterdir()]
state = sorted((path, path.stat().st_size, path.stat().st_mtime_ns) for path in toolchain)
key = hashlib.sha256(b"\0".join([repr(state).encode(), here.read_bytes(), source.read_bytes()])).hexdigest()
folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "coldpass", "rust-driver", key[:12])
crate = folder / "libcoldpass_driver.rlib"

if not crate.exists():
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        options = ["--edition=2021", "-Awarnings", "-Ccodegen-units=1", "--crate-type=rlib"]
        command = [str(rustc), *options, "--crate-name=coldpass_driver", "--out-dir", scratch, source.name]
        if subprocess.call(command, cwd=here.parent, stdout=sys.stderr):
            sys.exit("The driver does not compile.")
        Path(scratch, crate.name).replace(crate)
print(folder)
