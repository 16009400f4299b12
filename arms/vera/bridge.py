"""Vera functions that carry a task's values to a candidate and back, since only scalars cross from the host.

Values travel as JSON text. A tuple or a record is an array of its members. A map goes in as an array of pairs, and
comes back as its keys and its values.
"""

from typing import Any

Type = dict[str, Any]

PREFIX = "coldpass_"
SCALARS = {"bool": "Bool", "int": "Int", "float": "Float64", "str": "String"}
GENERICS = {"list": "Array<{}>", "tuple": "Tuple<{}>", "map": "Map<String, {}>", "optional": "Option<{}>"}


def members(of: Type) -> list[Type]:
    return [*of.get("items", []), *of.get("fields", {}).values()]


def spell(of: Type) -> str:
    if of["kind"] in GENERICS:
        return GENERICS[of["kind"]].format(", ".join(map(spell, members(of))))
    return SCALARS.get(of["kind"]) or of["name"]


def records_in(of: Type) -> set[str]:
    return ({of["name"]} if of["kind"] == "record" else set()).union(*map(records_in, members(of)))


def to_wire(value: Any, of: Type) -> Any:
    inside = members(of)
    match of["kind"]:
        case "optional" if value is not None:
            return to_wire(value, inside[0])
        case "list":
            return [to_wire(item, inside[0]) for item in value]
        case "map":
            return [[key, to_wire(item, inside[0])] for key, item in value.items()]
        case "tuple":
            return list(map(to_wire, value, inside))
        case "record":
            return [to_wire(value[name], field) for name, field in of["fields"].items()]
    return value


def from_wire(value: Any, of: Type) -> Any:
    inside = members(of)
    match of["kind"]:
        case "int":
            return int(value)
        case "float":
            return float(value)
        case "optional" if value is not None:
            return from_wire(value, inside[0])
        case "list":
            return [from_wire(item, inside[0]) for item in value]
        case "map":
            return {key: from_wire(item, inside[0]) for key, item in zip(*value, strict=True)}
        case "tuple":
            return list(map(from_wire, value, inside))
        case "record":
            return dict(zip(of["fields"], map(from_wire, value, inside), strict=True))
    return value


class Bridge:
    """Collects the source to append to one file. `constructors` names the constructor of each record."""

    def __init__(self, constructors: dict[str, str]) -> None:
        self.source = ""
        self._constructors = constructors
        self._helpers: dict[tuple[str, str], str] = {}

    def entry(self, function: dict[str, Any], callee: str, effects: str, error: str | None, unit: bool) -> None:
        """From the arguments' JSON to `[value]`, or to an `Err`'s text if the callee returns `Result<_, error>`.

        `unit` says that the callee takes `@Unit`, which is the usual way to take nothing.
        """
        arguments = self._read_each(list(function.get("params", {}).values()))
        call = f"{callee}(())" if unit and not arguments else f"{callee}({arguments})"
        returns, write = spell(function["returns"]), self._helper("write", function["returns"])
        answer = f"{PREFIX}write_items([{write}({call})])"
        if error:
            said = f'Err(@String) -> {PREFIX}write_str("\\"\\(@String.0)\\"")'
            failed = said if error == "String" else f'Err(_) -> {PREFIX}write_str("...")'
            answer = f"match {call} {{ Ok(@{returns}) -> {PREFIX}write_items([{write}(@{returns}.0)]), {failed} }}"
        body = f"let @Array<Json> = {PREFIX}arguments(@String.0); json_stringify({answer})"
        self._define(f"public fn {PREFIX}call_{function['name']}(@String -> @String)", body, effects)

    def _define(self, head: str, body: str, effects: str = "pure") -> None:
        self.source += f"{head} requires(true) ensures(true) effects({effects}) {{ {body} }}\n"

    def _helper(self, way: str, of: Type) -> str:
        if of["kind"] in SCALARS:
            return f"{PREFIX}{way}_{of['kind']}"
        key = way, spell(of)
        if key not in self._helpers:
            name = self._helpers[key] = f"{PREFIX}{way}_{len(self._helpers)}"
            if way == "read":
                self._define(f"private fn {name}(@Json -> @{spell(of)})", self._read(of))
            else:
                self._define(f"private fn {name}(@{spell(of)} -> @Json)", self._write(of))
        return self._helpers[key]

    def _closure(self, way: str, of: Type) -> str:
        takes, gives = ("Json", spell(of)) if way == "read" else (spell(of), "Json")
        return f"fn(@{takes} -> @{gives}) effects(pure) {{ {self._helper(way, of)}(@{takes}.0) }}"

    def _constructor(self, of: Type) -> str:
        return "Tuple" if of["kind"] == "tuple" else self._constructors.get(of["name"], of["name"])

    def _read_each(self, types: list[Type]) -> str:
        return ", ".join(f"{self._helper('read', of)}(@Array<Json>.0[{at}])" for at, of in enumerate(types))

    def _read(self, of: Type) -> str:
        whole, inside, items = spell(of), members(of), f"{PREFIX}items(@Json.0)"
        match of["kind"]:
            case "optional":
                return f"option_map({PREFIX}present(@Json.0), {self._closure('read', inside[0])})"
            case "list":
                return f"array_map({items}, {self._closure('read', inside[0])})"
            case "map":
                pair = self._read_each([{"kind": "str"}, inside[0]])
                insert = f"let @Array<Json> = {items}; map_insert(@{whole}.0, {pair})"
                step = f"fn(@{whole}, @Json -> @{whole}) effects(pure) {{ {insert} }}"
                return f"let @{whole} = map_new(); array_fold({items}, @{whole}.0, {step})"
        return f"let @Array<Json> = {items}; {self._constructor(of)}({self._read_each(inside)})"

    def _write(self, of: Type) -> str:
        slot, inside = f"@{spell(of)}.0", members(of)

        def each(array: str, item: Type) -> str:
            return f"{PREFIX}write_items(array_map({array}, {self._closure('write', item)}))"

        match of["kind"]:
            case "optional":
                return (
                    f"option_unwrap_or(option_map({slot}, {self._closure('write', inside[0])}), {PREFIX}write_none())"
                )
            case "list":
                return each(slot, inside[0])
            case "map":
                keys, values = each(f"map_keys({slot})", {"kind": "str"}), each(f"map_values({slot})", inside[0])
                return f"{PREFIX}write_items([{keys}, {values}])"
        names = [f"@{spell(member)}" for member in inside]
        written = [
            f"{self._helper('write', member)}({names[at]}.{names[at + 1 :].count(names[at])})"
            for at, member in enumerate(inside)
        ]
        pattern = f"{self._constructor(of)}({', '.join(names)})"
        return f"match {slot} {{ {pattern} -> {PREFIX}write_items([{', '.join(written)}]) }}"
