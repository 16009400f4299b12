def judge_row(row, condition):
    words = condition.split(" ")
    value = row.get(words[0])
    if words[1] == "null":
        return value is None
    if value is None:
        return None
    bound = int(words[2])
    if words[1] == "<":
        return value < bound
    if words[1] == ">":
        return value > bound
    return value == bound
