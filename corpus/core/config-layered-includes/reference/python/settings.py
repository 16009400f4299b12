from typing import TypedDict

from includes import Files, collect_settings


class Env(TypedDict):
    variables: dict[str, str]


def final_value(settings: dict[str, str], env: Env, key: str, waiting: list[str]) -> str:
    if key not in settings or key in waiting:
        raise ValueError("unknown or circular reference")
    variable = "APP_" + key.upper().replace(".", "__")
    if variable in env["variables"]:
        return env["variables"][variable]
    value = ""
    rest = settings[key]
    while rest:
        if rest.startswith("${"):
            name, brace, rest = rest[2:].partition("}")
            if not brace:
                raise ValueError("unclosed reference")
            value += final_value(settings, env, name.lower(), [*waiting, key])
        else:
            value += rest[0]
            rest = rest[2:] if rest.startswith("$$") else rest[1:]
    return value


def load_settings(files: Files, env: Env, entry: str) -> dict[str, str]:
    settings = collect_settings(files, entry)
    return {key: final_value(settings, env, key, []) for key in settings}
