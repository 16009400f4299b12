def reaction_counts(clicks):
    chosen = {}
    for user, emoji in clicks:
        if chosen.get(user) == emoji:
            del chosen[user]
        else:
            chosen[user] = emoji
    counts = {}
    for emoji in chosen.values():
        counts[emoji] = counts.get(emoji, 0) + 1
    return counts
