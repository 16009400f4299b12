"""The templates, and the escaping that keeps users' and models' text from becoming markup."""

import base64
import hashlib
import re
from functools import cache

import jinja2
import markupsafe

from coldpass.report import text
from coldpass.report.tables.table import figure

COMMENT = "comment.md"
_LONGEST_IN_COMMENT = 2000
_MENTION = re.compile(r"(?<![A-Za-z0-9])@(?=\w)|#(?=\d)")
# An underscore inside a word is never emphasis, so names such as `compile_error` stay readable.
_MARKDOWN = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)")


def in_markdown(value: object) -> str:
    escaped = _MARKDOWN.sub(r"\\\g<0>", text.one_line(str(value)))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def in_comment(value: object) -> str:
    """Escape text for a comment on GitHub, where even escaped text can mention a person or link to an issue."""
    shown = str(value)
    if len(shown) > _LONGEST_IN_COMMENT:
        shown = f"{shown[:_LONGEST_IN_COMMENT]}…"
    return in_markdown(_MENTION.sub("\\g<0>\N{WORD JOINER}", shown))


def fenced(code: str, language: str = "text") -> markupsafe.Markup:
    longest_run = max((len(run) for run in re.findall("`+", code)), default=0)
    fence = "`" * max(longest_run + 1, 3)
    return markupsafe.Markup(f"{fence}{language}\n{text.visible(code)}\n{fence}")


def script_hash(script: str) -> str:
    """Give the name by which the page's content security policy knows its one script."""
    digest = hashlib.sha256(script.encode()).digest()
    return "sha256-" + base64.b64encode(digest).decode()


@cache
def template(name: str) -> jinja2.Template:
    """Load a template that escapes every value for its own language, unless the value is `Markup`."""
    is_markdown = name.endswith(".md")

    def finalize(value: object) -> object:
        if isinstance(value, markupsafe.Markup) or not isinstance(value, str):
            return value
        if name == COMMENT:
            return in_comment(value)
        if is_markdown:
            return in_markdown(value)
        return text.visible(value)

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("coldpass.report"),
        autoescape=not is_markdown,
        finalize=finalize,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    for function in (text.percent, text.span, text.number, text.counted, text.listed, fenced, script_hash, figure):
        environment.filters[function.__name__] = function
    return environment.get_template(name)
