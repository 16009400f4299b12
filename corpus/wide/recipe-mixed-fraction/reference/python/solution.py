def cups_text(eighths):
    if eighths <= 0:
        raise ValueError("no amount")
    words = [str(eighths // 8)] if eighths >= 8 else []
    top, bottom = eighths % 8, 8
    if top:
        while top % 2 == 0:
            top //= 2
            bottom //= 2
        words.append(f"{top}/{bottom}")
    words.append("cups" if eighths > 8 else "cup")
    return " ".join(words)
