from typing import TypedDict

YES = ["1", "true", "yes", "on"]
NO = ["0", "false", "no", "off"]


class Env(TypedDict):
    variables: dict[str, str]


def read_flag(env: Env, name: str, fallback: bool) -> bool:
    suffix = name.upper().replace("-", "_").replace(".", "_")
    votes = []
    for prefix, enabling in [("APP_", YES), ("APP_NO_", NO)]:
        value = env["variables"].get(prefix + suffix, "").strip(" ").lower()
        if value in YES + NO:
            votes.append(value in enabling)
        elif value:
            raise ValueError("neither yes nor no")
    if any(votes) and not all(votes):
        raise ValueError("the variables contradict each other")
    return votes[0] if votes else fallback
