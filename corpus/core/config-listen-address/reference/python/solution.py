def parse_listen(setting: str, usual_port: int) -> tuple[str, int]:
    if not setting:
        raise ValueError("empty setting")
    if setting.isdigit():
        setting = ":" + setting
    if setting.startswith("["):
        host, bracket, rest = setting[1:].partition("]")
        stray, colon, port = rest.partition(":")
        if not host or not bracket or stray:
            raise ValueError("bad brackets")
    else:
        host, colon, port = setting.partition(":")
    if colon and not (port.isdigit() and 1 <= int(port) <= 65535):
        raise ValueError("bad port")
    return host.lower() or "0.0.0.0", int(port) if colon else usual_port
