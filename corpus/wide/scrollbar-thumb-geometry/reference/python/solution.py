def thumb(content, viewport, scrolled, track):
    if content <= viewport:
        return None
    length = min(max(track * viewport / content, 16.0), track)
    progress = min(max(scrolled / (content - viewport), 0.0), 1.0)
    return progress * (track - length), length
