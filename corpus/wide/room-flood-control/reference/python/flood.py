from weight import post_cost


def dropped_posts(posts, limit):
    accepted = {}
    dropped = []
    for position, post in enumerate(posts):
        heat, previous = 0, None
        if post["user"] in accepted:
            old_heat, old_post = accepted[post["user"]]
            heat = max(0, old_heat - (post["at"] - old_post["at"]))
            previous = old_post["body"]
        heat += post_cost(post["body"], previous)
        if heat <= limit:
            accepted[post["user"]] = (heat, post)
        else:
            dropped.append(position)
    return dropped
