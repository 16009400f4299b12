def read_goods(line):
    parts = line.split(";")
    if len(parts) != 3:
        raise ValueError("three fields needed")
    code = parts[0].replace(".", "")
    if len(code) != 6 or not code.isdigit():
        raise ValueError("bad code")
    if not parts[1].isdigit() or int(parts[1]) == 0:
        raise ValueError("bad count")
    whole, _, fraction = parts[2].partition(".")
    if not whole.isdigit() or not fraction.isdigit() or len(fraction) != 2:
        raise ValueError("bad price")
    return {"code": code, "count": int(parts[1]), "cents": int(whole + fraction)}
