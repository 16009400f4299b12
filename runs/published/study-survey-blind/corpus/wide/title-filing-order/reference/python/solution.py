def filing_key(title, articles):
    kept = "".join(c for c in title.lower() if c.isalnum() or c == " ")
    words = kept.split()
    if len(words) >= 2 and words[0] in articles:
        words = words[1:]
    return " ".join(words)


def filing_order(titles, articles):
    return sorted(titles, key=lambda title: filing_key(title, articles))
