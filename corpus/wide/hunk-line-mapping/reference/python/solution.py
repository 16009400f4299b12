def new_line_number(diff, old_line):
    shift = 0
    position = None
    for line in diff:
        if line[0] == "@":
            position = int(line[1:])
        elif position > old_line:
            break
        elif line[0] == "+":
            shift += 1
        elif line[0] == "-":
            if position == old_line:
                return None
            shift -= 1
            position += 1
        else:
            position += 1
    return old_line + shift
