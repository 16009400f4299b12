ORDER = "~ abcdefghijklmnopqrstuvwxyz+."


def take_run(body: str, digits: bool) -> tuple[str, str]:
    for at, char in enumerate(body):
        if char.isdigit() != digits:
            return body[:at], body[at:]
    return body, ""


def take_step(body: str) -> tuple[tuple[list[int], int], str]:
    """The sort key of the leading non-digits and digits, and the rest. A space stands for the end of a run."""
    letters, rest = take_run(body, False)
    digits, rest = take_run(rest, True)
    return ([ORDER.index(char) for char in letters + " "], int(digits or "0")), rest


def compare_bodies(left: str, right: str) -> int:
    while left or right:
        left_key, left = take_step(left)
        right_key, right = take_step(right)
        if left_key != right_key:
            return -1 if min(left_key, right_key) == left_key else 1
    return 0


def compare_versions(first: str, second: str) -> int:
    first_epoch, _, first_body = first.rpartition(":")
    second_epoch, _, second_body = second.rpartition(":")
    return compare_bodies(first_epoch, second_epoch) or compare_bodies(first_body, second_body)
