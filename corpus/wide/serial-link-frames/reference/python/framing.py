def unstuff(body):
    plain = []
    escaped = False
    for octet in body:
        if escaped:
            plain.append(octet ^ 32)
            escaped = False
        elif octet == 125:
            escaped = True
        else:
            plain.append(octet)
    return None if escaped else plain
