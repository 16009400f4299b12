"""Where a Rust file declares its functions and structs: at the top, or wrapped in a `mod` or an `impl`."""

import re

TEXT = re.compile(r"""(?s)//[^\n]*|/\*.*?\*/|\b[bc]?r(#*)".*?"\1|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.[^']*)'""")
PARTS = re.compile(
    r"\b(?P<wrapper>mod|impl)\s+(?P<owner>\w+)\s*\{"
    r"|\b(?P<public>pub\s*(?:\([^)]*\)\s*)?)?(?:const\s+)?(?P<kind>fn|struct)\s+(?:r#)?(?P<name>\w+)"
    r"|[{}]"
)


def without_text(code: str) -> str:
    """With spaces for its comments and literals, so that every offset holds."""
    return TEXT.sub(lambda text: " " * len(text[0]), code)


def opened(code: str, wanted: set[str]) -> tuple[str, dict[str, str]]:
    """The code with `pub` where a `mod` would hide a wanted `fn NAME` or `struct NAME`, and the way to each."""
    found: dict[str, tuple[re.Match[str], list[re.Match[str]]]] = {}
    around: list[re.Match[str]] = []
    for part in PARTS.finditer(without_text(code)):
        if part[0] == "}":
            del around[-1:]
        elif not part["kind"]:
            around.append(part)
        elif (item := f"{part['kind']} {part['name']}") in wanted and all(outer["wrapper"] for outer in around):
            here = part, [*around]
            found[item] = min(found.get(item, here), here, key=lambda place: len(place[1]))
    for part, outers in sorted(found.values(), key=lambda place: -place[0].start()):
        if not part["public"] and any(outer["wrapper"] == "mod" for outer in outers):
            code = f"{code[: part.start()]}pub {code[part.start() :]}"
    return code, {item: "".join(f"{outer['owner']}::" for outer in outers) for item, (_, outers) in found.items()}


def without_main(code: str) -> str:
    """The candidate's own `main` makes way, under a name of the same length."""
    for name in re.finditer(r"\bmain(?=\s*\()", without_text(code)):
        code = f"{code[: name.start()]}_ain{code[name.end() :]}"
    return code
