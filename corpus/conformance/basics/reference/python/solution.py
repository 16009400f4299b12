def flip_flag(flag: bool) -> bool:
    return not flag


def flip_sign(n: int) -> int:
    return -n


def in_guillemets(text: str) -> str:
    return "«" + text + "»"


def only_positive(n: int) -> int:
    if n <= 0:
        raise ValueError("not positive")
    return n


def print_and_return(n: int) -> int:
    print('{"value": 0}', end="")
    return n


def depth_of(n: int) -> int:
    return 0 if n == 0 else 1 + depth_of(n - 1)
