from typing import TypedDict


class Files(TypedDict):
    contents: dict[str, str]


def backup_number(path: str, log_path: str) -> int | None:
    digits = path[len(log_path) + 1 :].removesuffix(".gz")
    if path.startswith(log_path + ".") and digits.isdigit() and not digits.startswith("0"):
        return int(digits)
    return None


def rotate(contents: dict[str, str], log_path: str, keep: int) -> dict[str, str]:
    taken = [backup_number(path, log_path) for path in contents]
    gap = 1
    while gap in taken:
        gap += 1
    rotated = {}
    for path, text in contents.items():
        number = 0 if path == log_path else backup_number(path, log_path)
        if number is None or gap <= number <= keep:
            rotated[path] = text
        elif number < keep:
            ending = ".gz" if number and path.endswith(".gz") else ""
            rotated[f"{log_path}.{number + 1}{ending}"] = text
    return rotated


def append_lines(files: Files, log_path: str, lines: list[str], max_size: int, keep: int) -> Files:
    if max_size < 1 or keep < 0:
        raise ValueError("bad limits")
    contents = dict(files["contents"])
    for line in lines:
        old = contents.get(log_path)
        text = line + "\n"
        if old:
            longer = old.removesuffix("\n") + "\n" + text
            if len(longer) > max_size:
                contents = rotate(contents, log_path, keep)
            else:
                text = longer
        contents[log_path] = text
    return {"contents": contents}
