"""Print the folder that holds the compiled driver: `prepare.py TOOLS DOTNET COMPILER PACK`.

It is compiled once for each SDK and each state of the sources beside this file.
"""

import fcntl
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

tools, dotnet, compiler, pack = map(Path, sys.argv[1:])
here = Path(__file__).resolve()
sources = sorted(here.parent.glob("*.cs"))
key = hashlib.sha256(b"\0".join([bytes(compiler), bytes(pack), *map(Path.read_bytes, [here, *sources])])).hexdigest()
folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "coldpass", "csharp-driver", key[:12])
settings = folder / "coldpass.runtimeconfig.json"

if not settings.exists():
    folder.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not settings.exists():
            roslyn = [compiler / "Microsoft.CodeAnalysis.dll", compiler / "Microsoft.CodeAnalysis.CSharp.dll"]
            references = [f'-r:"{path}"' for path in [*sorted(pack.glob("ref/*/*.dll")), *roslyn]]
            options = ["-nologo", "-noconfig", "-deterministic", "-nullable:enable", f'-out:"{folder}/coldpass.dll"']
            env = {
                "DOTNET_EnableDiagnostics": "0",
                "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
                "LD_LIBRARY_PATH": str(tools / "lib"),
            }
            command = [str(dotnet), str(compiler / "csc.dll"), *options, *references, *(path.name for path in sources)]
            if subprocess.call(command, env=env, cwd=here.parent, stdout=sys.stderr):
                sys.exit("The driver does not compile.")
            # Last, and at once: it marks the folder as complete.
            draft = settings.with_suffix(".draft")
            framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
            draft.write_text(json.dumps({"runtimeOptions": {"framework": framework}}))
            draft.replace(settings)
print(folder)
