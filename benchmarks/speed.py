"""Every figure of docs/performance.md, under its heading there. DATA is as for judge.py."""

import argparse
import subprocess
import sys
import time
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", metavar="DATA")
    parser.add_argument("--tries", default="3", help="for the judge and the compiled languages")
    parser.add_argument("--project", help="a folder that keeps the imported suites for the next time")
    parser.add_argument("--large", action="store_true", help="also the large runs")
    options = parser.parse_args()
    tries = ["--tries", options.tries]
    project = ["--project", options.project] if options.project else []
    sections = {
        "The judge": ["judge.py", options.data, *tries, *project],
        "The edit loop": ["loop.py"],
        "After a compiler's rebuild": ["compiled.py", *tries],
    }
    if options.large:
        sections["Large runs"] = ["scale.py"]
    for heading, (script, *arguments) in sections.items():
        print(f"\n## {heading}", flush=True)
        started = time.monotonic()
        subprocess.run([sys.executable, Path(__file__).with_name(script), *arguments], check=True)
        print(f"This section took {time.monotonic() - started:.0f} s.", flush=True)


if __name__ == "__main__":
    main()
