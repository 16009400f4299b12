def counted_noun(count, forms):
    parts = forms.split("|")
    if len(parts) != 3 or "" in parts:
        raise ValueError("three forms needed")
    last = abs(count) % 10
    if 11 <= abs(count) % 100 <= 14 or not 1 <= last <= 4:
        form = parts[2]
    elif last == 1:
        form = parts[0]
    else:
        form = parts[1]
    return form.replace("#", str(count))
