def class_ranks(marks, pass_mark):
    passed = [name for name in marks if marks[name] >= pass_mark]
    table = []
    for name in sorted(passed, key=lambda name: (-marks[name], name)):
        higher = [other for other in passed if marks[other] > marks[name]]
        equal = [other for other in passed if marks[other] == marks[name]]
        table.append({"place": len(higher) + 1, "pupil": name, "shared": len(equal) > 1})
    return table
