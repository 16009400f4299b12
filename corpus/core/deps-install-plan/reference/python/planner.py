from typing import TypedDict

from needs import Need, meets, parse_depends
from ordering import compare_versions


class HttpReply(TypedDict):
    url: str
    status: int
    headers: dict[str, str]
    body: str


class Http(TypedDict):
    replies: list[HttpReply]


class HttpRequest(TypedDict):
    method: str
    url: str
    headers: dict[str, str]
    body: str


class Plan(TypedDict):
    install: list[str]
    unmet: list[str]
    requests: list[HttpRequest]


def plan_install(wanted: str, installed: dict[str, str], mirrors: list[str], http: Http) -> Plan:
    plan: Plan = {"install": [], "unmet": [], "requests": []}
    indexes: dict[str, str] = {}
    chosen: dict[str, str] = {}
    relied: list[Need] = []
    broken: list[str] = []

    def fetch(name: str) -> str:
        for mirror in mirrors:
            if mirror in broken:
                continue
            url = mirror + "/" + name
            plan["requests"].append({"method": "GET", "url": url, "headers": {}, "body": ""})
            replies = [reply for reply in http["replies"] if reply["url"] == url]
            status = replies[0]["status"] if replies else None
            if status == 200:
                return replies[0]["body"]
            if status != 404:
                broken.append(mirror)
        return ""

    def best_release(need: Need) -> tuple[str, str] | None:
        name = need["name"]
        if name not in indexes:
            indexes[name] = fetch(name)
        needs = [need] + [other for other in relied if other["name"] == name]
        best = None
        floor = installed.get(name)
        for line in indexes[name].split("\n"):
            version, _, depends = line.partition(" ")
            if (
                line
                and all(meets(version, other) for other in needs)
                and (floor is None or compare_versions(version, floor) > 0)
            ):
                best, floor = (version, depends), version
        return best

    def settle(group: list[Need]) -> None:
        for need in group:
            present = chosen.get(need["name"], installed.get(need["name"]))
            if present and meets(present, need):
                relied.append(need)
                return
        for need in group:
            release = None if need["name"] in chosen else best_release(need)
            if release:
                chosen[need["name"]] = release[0]
                for inner in parse_depends(release[1]):
                    settle(inner)
                plan["install"].append(need["name"] + "=" + release[0])
                return
        names = "|".join([need["name"] for need in group])
        if names not in plan["unmet"]:
            plan["unmet"].append(names)

    for group in parse_depends(wanted):
        settle(group)
    return plan
