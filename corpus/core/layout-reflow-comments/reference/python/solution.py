from typing import TypedDict


class Paragraph(TypedDict):
    prefix: str
    indent: int
    hang: int
    words: list[str]


def is_bullet(word: str) -> bool:
    return word in ("-", "*") or (word.endswith(".") and word[:-1].isdigit())


def fill(paragraph: Paragraph | None, width: int) -> list[str]:
    if paragraph is None:
        return []
    units = paragraph["words"][:1]
    for at, word in enumerate(paragraph["words"][1:]):
        if is_bullet(word) or (paragraph["hang"] and at == 0):
            units[-1] += " " + word
        else:
            units.append(word)
    lead = paragraph["prefix"] + " "
    lines = [lead + " " * paragraph["indent"] + units[0]]
    for unit in units[1:]:
        if len(lines[-1]) + len(unit) < width:
            lines[-1] += " " + unit
        else:
            lines.append(lead + " " * paragraph["hang"] + unit)
    return lines


def reflow_comments(lines: list[str], width: int) -> list[str]:
    result: list[str] = []
    paragraph: Paragraph | None = None
    fence = None
    for line in lines:
        marker, _, content = line.lstrip().partition(" ")
        prefix = line[: line.find(marker)] + marker
        words = content.split()
        indent = len(content) - len(content.lstrip())
        is_fence = content.lstrip().startswith("~~~")
        is_item = len(words) > 1 and is_bullet(words[0])
        if (
            paragraph
            and words
            and not is_fence
            and not is_item
            and (prefix, indent) == (paragraph["prefix"], paragraph["hang"])
        ):
            paragraph["words"].extend(words)
            continue
        result.extend(fill(paragraph, width))
        paragraph = None
        if fence != prefix:
            fence = None
        if marker not in ("#", "//", "///"):
            result.append(line)
        elif is_fence:
            fence = None if fence else prefix
            result.append(line)
        elif fence:
            result.append(line)
        elif not words:
            result.append(prefix)
        elif is_item or indent == 0:
            hang = indent + len(words[0]) + 1 if is_item else 0
            paragraph = {"prefix": prefix, "indent": indent, "hang": hang, "words": words}
        else:
            result.append(line)
    return result + fill(paragraph, width)
