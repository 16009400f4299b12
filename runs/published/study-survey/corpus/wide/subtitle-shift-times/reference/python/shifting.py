from timecode import to_frames


def shifted(codes, rate, offset):
    result = []
    for code in codes:
        frames = to_frames(code, rate) + offset
        if frames >= 0:
            seconds = frames // rate
            result.append(f"{seconds // 60:02d}:{seconds % 60:02d}:{frames % rate:02d}")
    return result
