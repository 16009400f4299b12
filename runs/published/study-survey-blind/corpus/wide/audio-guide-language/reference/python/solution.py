def guide_language(wanted, offered):
    for wish in wanted:
        same = [tag for tag in offered if tag.lower() == wish.lower()]
        related = [tag for tag in offered if tag.lower().split("-")[0] == wish.lower().split("-")[0]]
        if related:
            return (same + related)[0]
    return None
