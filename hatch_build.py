"""Put the project template into the wheel. An editable install reads it from the checkout instead."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Template(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        lists = runpy.run_path(str(root / "coldpass/project/template_files.py"))
        carried = [name for name in lists["CARRIED"] if name != "runs/published"]
        carried += [f"runs/published/{name}" for name in lists["BUNDLED_RUNS"]]
        for name in carried:
            for path in (root / name, *(root / name).rglob("*")):
                if path.is_file() and "__pycache__" not in path.parts:
                    build_data["force_include"][str(path)] = f"coldpass/template/{path.relative_to(root)}"
