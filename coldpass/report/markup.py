"""The templates, and the escaping that keeps users' and models' text from becoming markup."""

import base64
import hashlib
import re
from functools import cache

import jinja2
import markupsafe

from coldpass.report import text
from coldpass.report.tables.table import figure

# An underscore inside a word is never emphasis, so names such as `compile_error` stay readable.
_MARKDOWN = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)")


def in_markdown(value: object) -> str:
    escaped = _MARKDOWN.sub(r"\\\g<0>", text.one_line(str(value)))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def fenced(code: str, language: str = "text") -> markupsafe.Markup:
    fence = "`" * max([2, *map(len, re.findall("`+", code))]) + "`"
    return markupsafe.Markup(f"{fence}{language}\n{text.visible(code)}\n{fence}")


def script_hash(script: str) -> str:
    """What the page's content security policy calls its one script."""
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


@cache
def template(name: str) -> jinja2.Template:
    """Every value is escaped for the template's language, unless it is `Markup`."""
    markdown = name.endswith(".md")

    def finalize(value: object) -> object:
        if isinstance(value, markupsafe.Markup) or not isinstance(value, str):
            return value
        return in_markdown(value) if markdown else text.visible(value)

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("coldpass.report"),
        autoescape=not markdown,
        finalize=finalize,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {f.__name__: f for f in (text.percent, text.span, text.number, text.counted, text.listed)}
    environment.filters |= {"fenced": fenced, "script_hash": script_hash, "figure": figure}
    return environment.get_template(name)
