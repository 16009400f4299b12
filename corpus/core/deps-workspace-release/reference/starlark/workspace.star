load("changes.star", "parse_change")
load("versions.star", "LEVELS", "allows", "bump", "higher_level")
MAX_STEPS = 1000000
CALLS_FOR = {"needs": "patch", "peer": "major"}


def read_manifests(files):
    manifests = {}
    for location, source in files["contents"].items():
        parts = location.split("/")
        if parts[0] == "packages" and parts[2:] == ["manifest"]:
            manifests[parts[1]] = [line.split(" ") for line in source.split("\n")]
    return manifests


def new_versions(manifests, changes):
    old = {name: words[1] for name, lines in manifests.items() for words in lines if words[0] == "version"}
    calls = [call for change in changes for call in change["levels"].items()]
    levels = {}
    released = {}
    for _ in range(MAX_STEPS):
        if not calls:
            break
        name, level = calls.pop()
        if name not in old:
            fail("unknown package")
        level = higher_level(level, levels.get(name, level))
        if levels.get(name) != level:
            levels[name] = level
            released[name] = bump(old[name], level)
            for user, lines in manifests.items():
                for words in lines:
                    if words[0] in CALLS_FOR and words[1] == name and (not allows(words[2], released[name])):
                        calls.append((user, CALLS_FOR[words[0]]))
    return released


def release_workspace(files):
    before = files["contents"]
    contents = {location: source for location, source in before.items() if not location.startswith("changes/")}
    changes = [parse_change(before[location]) for location in sorted(before) if location not in contents]
    manifests = read_manifests(files)
    released = new_versions(manifests, changes)
    for name, lines in manifests.items():
        notes = [change["summary"] for level in LEVELS for change in changes if change["levels"].get(name) == level]
        for words in lines:
            if words[0] == "version":
                words[1] = released.get(name, words[1])
            elif words[0] in ("needs", "peer", "dev") and words[1] in released and (words[2] != "*"):
                version = released[words[1]]
                if name in released or not allows(words[2], version):
                    words[2] = words[2][0] + version
                    if words[0] in CALLS_FOR:
                        notes.append("Uses " + words[1] + " " + version)
        contents["packages/" + name + "/manifest"] = "\n".join([" ".join(words) for words in lines])
        if name in released:
            log = "packages/" + name + "/changelog"
            contents[log] = "\n- ".join(["## " + released[name]] + notes) + "\n\n" + contents.get(log, "")
    return {"released": released, "files": {"contents": contents}}
