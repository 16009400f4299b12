def post_cost(body, previous):
    cost = 1 + len(body) // 10
    for word in body.split(" "):
        if word.startswith("@") and len(word) > 1:
            cost += 2
    if previous is not None and previous.lower() == body.lower():
        cost *= 2
    return cost
