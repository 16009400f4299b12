def form_problems(fields, answers):
    shown = {}
    problems = []
    for field in fields:
        name, condition = field["name"], field["shown_if"]
        answer = answers.get(name, "").strip(" ")
        if condition is not None and shown.get(condition[0]) != condition[1]:
            if answer:
                problems.append(f"{name}: unexpected")
            continue
        shown[name] = answer
        if field["required"] and not answer:
            problems.append(f"{name}: missing")
        elif len(answer) > field["longest"]:
            problems.append(f"{name}: too long")
    return problems
