def read_location(code):
    if not 4 <= len(code) <= 6 or code[-2] != "/":
        raise ValueError("bad shape")
    digits = code[1:-2]
    if not code[0].isupper() or code[-1] not in "abcdef":
        raise ValueError("bad letter")
    if not digits.isdigit() or int(digits) == 0:
        raise ValueError("bad rack")
    return {"zone": code[0], "rack": int(digits), "level": "abcdef".index(code[-1])}
