load("needs.star", "meets", "parse_depends")
load("ordering.star", "compare_versions")


def plan_install(wanted, installed, mirrors, http):
    plan = {"install": [], "unmet": [], "requests": []}
    indexes = {}
    chosen = {}
    relied = []
    broken = []

    def fetch(name):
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

    def best_release(need):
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
                and all([meets(version, other) for other in needs])
                and (floor == None or compare_versions(version, floor) > 0)
            ):
                best, floor = ((version, depends), version)
        return best

    def settle(group):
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
