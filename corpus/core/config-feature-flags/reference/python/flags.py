from typing import TypedDict

from conditions import condition_holds
from rollout import Clock, Rule, bucket_of, ramp_percent


class Env(TypedDict):
    variables: dict[str, str]


class Flag(TypedDict):
    name: str
    needs: list[str]
    rules: list[Rule]
    fallback: str


def by_rules(flag: Flag, user: dict[str, str], clock: Clock) -> str:
    bucket = bucket_of(flag["name"], user["id"]) if "id" in user else 99
    variants = []
    for rule in flag["rules"]:
        outcomes = [condition_holds(condition, user) for condition in rule["conditions"]]
        if all(outcomes) and bucket < ramp_percent(rule, clock):
            variants.append(rule["variant"])
    return variants[0] if variants else flag["fallback"]


def variant_of(name: str, flags: dict[str, Flag], user: dict[str, str], env: Env, clock: Clock) -> str:
    if name not in flags:
        raise ValueError("unknown flag")
    needed = [variant_of(other, flags, user, env, clock) for other in flags[name]["needs"]]
    own = by_rules(flags[name], user, clock)
    forced = env["variables"].get("FLAG_" + name.upper().replace("-", "_"))
    return forced or ("off" if "off" in needed else own)


def evaluate_flags(flags: list[Flag], user: dict[str, str], env: Env, clock: Clock) -> dict[str, str]:
    by_name = {flag["name"]: flag for flag in flags}
    return {known: variant_of(known, by_name, user, env, clock) for known in by_name}
