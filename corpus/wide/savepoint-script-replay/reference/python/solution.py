def replay_script(commands):
    table = {}
    marks = []
    for command in commands:
        words = command.split(" ")
        verb, name = words[0], words[1]
        if verb == "add":
            table[name] = table.get(name, 0) + int(words[2])
        elif verb == "mark":
            marks.append((name, dict(table)))
        else:
            while marks and marks[-1][0] != name:
                marks.pop()
            if not marks:
                raise ValueError("no such savepoint")
            if verb == "undo":
                table = dict(marks[-1][1])
            else:
                marks.pop()
    return table
