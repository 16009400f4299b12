STEPS = ["major", "minor", "patch"]


def bump_version(current: str, step: str) -> str:
    release, _, candidate = current.partition("-rc.")
    if step == "rc":
        if candidate:
            return release + "-rc." + str(int(candidate) + 1)
        return bump_version(release, "minor") + "-rc.1"
    at = STEPS.index(step)
    numbers = release.split(".")
    zeros = ["0" for _ in numbers[at + 1 :]]
    if candidate and numbers[at + 1 :] == zeros:
        return release
    return ".".join([*numbers[:at], str(int(numbers[at]) + 1), *zeros])
