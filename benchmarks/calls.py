"""How close buying comes to the ideal, against a server in its own process that takes a second a call.

The time runs from the first request to the last stored reply, with a price set, so that the budget is at work.
"""

import argparse
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Literal

from coldpass.models.config import Price, model_config
from coldpass.models.request import request_maker
from coldpass.project.layout import Project
from coldpass.records.replies import Message
from coldpass.replies.buy import buy
from coldpass.store.replies import ReplyStore

SERVER = Path(__file__).resolve().parent.parent / "tests/servers.py"
CARD = "A rule of the language.\n" * 200


def seconds(wire: Literal["anthropic", "openai"], calls: int, concurrency: int) -> float:
    command = [sys.executable, str(SERVER), wire, "1"]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        assert server.stdout
        model = model_config(wire, id="slow", base_url=server.stdout.readline(), max_tokens=100, price=Price(1, 1))
        make, project = request_maker(model), Project(Path(folder), Path(folder))
        requests = [make([Message("system", CARD), Message("user", f"Ticket {n}")], 1, 0, 0) for n in range(calls)]
        buy(requests, model=model, project=project, budget_usd=100, concurrency=concurrency, run_id="run", stage=wire)
        end = time.time()
        first_request, served = server.communicate()[0].split()
        assert int(served) == calls and all(ReplyStore(project.store).get(request.key) for request in requests)
        return end - float(first_request)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--concurrency", type=int, default=50)
    parser.add_argument("--tries", type=int, default=3)
    options = parser.parse_args()
    ideal = math.ceil(options.calls / options.concurrency)
    for wire in ("anthropic", "openai"):
        ratios = [seconds(wire, options.calls, options.concurrency) / ideal for _ in range(options.tries)]
        print(f"{wire}: best {min(ratios):.2f} times the ideal of {ideal} s ({', '.join(f'{r:.2f}' for r in ratios)})")


if __name__ == "__main__":
    main()
