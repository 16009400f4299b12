"""`--json`: the result as one JSON object on standard output, with the words for people on standard error."""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer


def _divert(context: typer.Context, wanted: bool) -> bool:
    if wanted:
        context.with_resource(redirect_stdout(sys.stderr))
    return wanted


AsJson = Annotated[bool, typer.Option("--json", callback=_divert, help="Print the result as one JSON object.")]


def emit(wanted: bool, **result: object) -> None:
    if wanted:
        import json

        import msgspec

        # As ASCII, so that no text in it can steer a terminal.
        print(json.dumps(msgspec.to_builtins(result, str_keys=True)), file=sys.__stdout__, flush=True)
