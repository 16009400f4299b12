def backup_number(path, log_path):
    digits = path[len(log_path) + 1 :].removesuffix(".gz")
    if path.startswith(log_path + ".") and digits.isdigit() and (not digits.startswith("0")):
        return int(digits)
    return None

def rotate(contents, log_path, keep):
    taken = [backup_number(path, log_path) for path in contents]
    gap = 1
    for _ in range(1 << 30):
        if not gap in taken:
            break
        gap += 1
    rotated = {}
    for path, text in contents.items():
        number = 0 if path == log_path else backup_number(path, log_path)
        if number == None or (gap <= number and number <= keep):
            rotated[path] = text
        elif number < keep:
            ending = ".gz" if number and path.endswith(".gz") else ""
            rotated["%s.%s%s" % (log_path, number + 1, ending)] = text
    return rotated

def append_lines(files, log_path, lines, max_size, keep):
    if max_size < 1 or keep < 0:
        fail("bad limits")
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
