import re
from typing import NamedTuple

WORD = r"[A-Za-z_][A-Za-z0-9_.-]*"
NAME = rf"{WORD}(:{WORD})?"
SPACE = r"[ \t\n]+"
ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'"}
FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


class Scope(NamedTuple):
    default: str
    prefixes: dict[str, str]


class Tag(NamedTuple):
    name: str
    attributes: dict[str, str]


OUTERMOST = Scope("", {"xml": "http://www.w3.org/XML/1998/namespace"})


def is_declaration(name: str) -> bool:
    return name == "xmlns" or name.startswith("xmlns:")


def scope_of(tag: Tag, outer: Scope) -> Scope:
    prefixes = dict(outer.prefixes)
    for name, value in tag.attributes.items():
        if name.startswith("xmlns:"):
            if not value:
                raise ValueError("a prefix cannot be bound to nothing")
            prefixes[name.removeprefix("xmlns:")] = value
    return Scope(tag.attributes.get("xmlns", outer.default), prefixes)


def expanded(name: str, scope: Scope) -> str:
    prefix, _, local = name.rpartition(":")
    if prefix and prefix not in scope.prefixes:
        raise ValueError(f"the prefix {prefix} is not bound")
    namespace = scope.prefixes.get(prefix, scope.default)
    if namespace:
        return f"{{{namespace}}}{local}"
    return local


def attribute_events(tag: Tag, scope: Scope) -> list[str]:
    without_default = scope._replace(default="")
    values = {}
    for name, value in tag.attributes.items():
        if is_declaration(name):
            continue
        full_name = expanded(name, without_default)
        if full_name in values:
            raise ValueError("two attributes have the same name")
        values[full_name] = value
    return [f"attribute {name}={values[name]}" for name in sorted(values)]


class Reader:
    def __init__(self, text: str) -> None:
        self.rest = text
        self.events: list[str] = []

    def accept(self, pattern: str) -> str | None:
        match = re.match(pattern, self.rest)
        if match is None:
            return None
        self.rest = self.rest[match.end() :]
        return match.group()

    def expect(self, pattern: str) -> str:
        text = self.accept(pattern)
        if text is None:
            raise ValueError(f"expected {pattern}")
        return text

    def until(self, ending: str) -> str:
        text, found, self.rest = self.rest.partition(ending)
        if not found:
            raise ValueError("something is not closed")
        return text

    def reference(self) -> str:
        if self.accept("#x"):
            character = chr(int(self.expect("[0-9A-Fa-f]+"), 16))
        elif self.accept("#"):
            character = chr(int(self.expect("[0-9]+")))
        else:
            character = ENTITIES[self.expect("|".join(ENTITIES))]
        self.expect(";")
        if FORBIDDEN.match(character):
            raise ValueError("a reference to an invalid character")
        return character

    def skip_remark(self) -> bool:
        """Skips one comment or instruction, if one is next."""
        if self.accept("<!--"):
            self.until("--")
            self.expect(">")
            return True
        if self.accept(r"<\?"):
            if self.expect(WORD).lower() == "xml":
                raise ValueError("a reserved instruction")
            if not self.accept(r"\?>"):
                self.expect(SPACE)
                self.until("?>")
            return True
        return False

    def skip_outside(self) -> None:
        while self.accept(SPACE) or self.skip_remark():
            pass

    def value(self) -> str:
        quote = self.expect("['\"]")
        text = ""
        while not self.accept(quote):
            if self.accept("&"):
                text += self.reference()
            elif self.accept("[\t\n]"):
                text += " "
            else:
                text += self.expect("[^<]")
        return text

    def tag(self) -> Tag:
        self.expect("<")
        tag = Tag(self.expect(NAME), {})
        while self.accept(SPACE) and (name := self.accept(NAME)):
            if name in tag.attributes:
                raise ValueError("an attribute is given twice")
            self.accept(SPACE)
            self.expect("=")
            self.accept(SPACE)
            tag.attributes[name] = self.value()
        return tag

    def text(self) -> None:
        """Reads up to the next tag."""
        text = ""
        while True:
            if self.accept("&"):
                text += self.reference()
            elif self.accept(r"<!\[CDATA\["):
                text += self.until("]]>")
            elif plain := self.accept("[^<&]+"):
                if "]]>" in plain:
                    raise ValueError("]]> in text")
                text += plain
            elif not self.skip_remark():
                break
        if text:
            self.events.append(f"text {text}")

    def element(self, outer: Scope) -> None:
        tag = self.tag()
        scope = scope_of(tag, outer)
        name = expanded(tag.name, scope)
        self.events.append(f"start {name}")
        self.events.extend(attribute_events(tag, scope))
        if not self.accept("/>"):
            self.expect(">")
            self.text()
            while not self.accept("</"):
                self.element(scope)
                self.text()
            if self.expect(NAME) != tag.name:
                raise ValueError("the end tag does not match")
            self.accept(SPACE)
            self.expect(">")
        self.events.append(f"end {name}")


def xml_events(document: str) -> list[str]:
    if FORBIDDEN.search(document):
        raise ValueError("a control character")
    reader = Reader(re.sub(r"\r\n?", "\n", document))
    reader.skip_outside()
    reader.element(OUTERMOST)
    reader.skip_outside()
    if reader.rest:
        raise ValueError("something follows the root")
    return reader.events
