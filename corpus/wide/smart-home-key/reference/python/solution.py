def home_column(line, column):
    indent = len(line) - len(line.lstrip(" \t"))
    if indent == len(line) or indent == column:
        return 0
    return indent
