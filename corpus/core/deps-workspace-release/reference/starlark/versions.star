LEVELS = ["major", "minor", "patch"]


def numbers_of(version):
    return [int(part) for part in version.split(".")]


def higher_level(first, second):
    return min(first, second, key=LEVELS.index)


def bump(version, level):
    at = LEVELS.index(level)
    numbers = numbers_of(version)
    return ".".join([str(number) for number in numbers[:at] + [numbers[at] + 1] + [0] * (2 - at)])


def allows(wanted, version):
    if wanted == "*":
        return True
    low, have = (numbers_of(wanted[1:]), numbers_of(version))
    if wanted[0] == "=":
        return have == low
    shared = 1 if wanted[0] == "^" and low[0] else 2
    return have >= low and have[:shared] == low[:shared]
