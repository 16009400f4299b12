def to_frames(code, rate):
    parts = code.split(":")
    if [len(part) for part in parts] != [2, 2, 2] or not "".join(parts).isdigit():
        raise ValueError("malformed")
    minutes, seconds, frames = map(int, parts)
    if seconds >= 60 or frames >= rate:
        raise ValueError("out of range")
    return (minutes * 60 + seconds) * rate + frames
