NAMES = {1: "mtu", 2: "window", 3: "stamp"}


def read_options(octets):
    options = {}
    at = 0
    while at < len(octets) and octets[at] != 0:
        header = octets[at]
        kind, size = (header >> 3) & 15, header & 7
        body = octets[at + 1 : at + 1 + size]
        if size > 6 or len(body) < size:
            raise ValueError("bad length")
        value = 0
        for octet in body:
            value = value * 256 + octet
        if kind in NAMES:
            options[NAMES[kind]] = value
        elif header & 128:
            raise ValueError("unknown critical option")
        at += 1 + size
    return options
