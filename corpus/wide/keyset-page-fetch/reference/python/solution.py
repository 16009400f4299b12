def fetch_page(posts, cursor, size):
    if size < 1:
        size = 2
    size = min(size, 4)
    ranked = sorted((-post["score"], post["id"]) for post in posts)
    if cursor is not None:
        score, last_id = cursor.split("~")
        boundary = (-int(score), int(last_id))
        ranked = [key for key in ranked if key > boundary]
    following = None
    if len(ranked) > size:
        negated, post_id = ranked[size - 1]
        following = f"{-negated}~{post_id}"
    return {"ids": [post_id for _, post_id in ranked[:size]], "cursor": following}
