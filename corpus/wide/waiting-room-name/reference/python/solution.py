def screen_name(full_name, ticket):
    words = full_name.split()
    parts = [f"{ticket % 1000:03d}"]
    for word in words[:-1]:
        parts.append(word[0].upper() + ".")
    if words:
        parts.append(words[-1][:2].capitalize().ljust(len(words[-1]), "*"))
    return " ".join(parts)
