from folding import fold, unfold
from properties import Property, add_items, format_property, parse_property


def read_cards(source: str) -> list[list[Property]]:
    cards: list[list[Property]] = []
    inside = False
    for line in unfold(source):
        entry = parse_property(line)
        if inside == (entry["name"] == "BEGIN"):
            raise ValueError("a card inside a card, or a property outside one")
        if entry["name"] not in ("BEGIN", "END"):
            cards[-1].append(entry)
        elif entry["value"].upper() != "VCARD":
            raise ValueError("not a contact card")
        elif inside:
            inside = False
        else:
            inside = True
            cards.append([])
    if inside:
        raise ValueError("unclosed card")
    return cards


def identity(entry: Property) -> tuple[str, str | None]:
    name, value = entry["name"], entry["value"]
    if name in ("UID", "FN", "BDAY"):
        return name, None
    if name == "TEL":
        return name, "".join([char for char in value if char in "+0123456789"])
    return name, value.lower() if name == "EMAIL" else value


def combine(entries: list[Property]) -> list[Property]:
    kept: dict[tuple[str, str | None], Property] = {}
    for entry in entries:
        key = identity(entry)
        if entry["name"] in ("FN", "BDAY"):
            if entry["value"]:
                kept[key] = entry
        elif key not in kept:
            kept[key] = entry
        elif entry["name"] != "UID":
            for name, items in entry["options"].items():
                add_items(kept[key]["options"], name, items)
    return list(kept.values())


def merge_cards(source: str, width: int) -> str:
    groups: dict[str | int, list[Property]] = {}
    for at, card in enumerate(read_cards(source)):
        ids = [entry["value"] for entry in card if entry["name"] == "UID"]
        groups.setdefault(ids[0] if ids and ids[0] else at, []).extend(card)
    lines = []
    for entries in groups.values():
        lines.extend(["BEGIN:VCARD"] + [format_property(entry) for entry in combine(entries)] + ["END:VCARD"])
    return "".join([physical + "\r\n" for line in lines for physical in fold(line, width)])
