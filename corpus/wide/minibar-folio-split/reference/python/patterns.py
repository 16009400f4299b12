def label_fits(pattern, label):
    words = label.lower().split()
    for word in pattern.lower().split():
        if word.startswith("-"):
            if word[1:] in words:
                return False
        elif word not in words:
            return False
    return True
