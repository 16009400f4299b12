def apply_hunks(original, hunks):
    parts = original.split("\n")
    lines = [part + "\n" for part in parts[:-1]] + [part for part in parts[-1:] if part]
    result = []
    done = 0
    drift = 0
    for hunk in hunks:
        size = len(hunk["old_lines"])
        places = [
            (abs(at - hunk["start"] - drift), at)
            for at in range(done, len(lines) + 1)
            if lines[at : at + size] == hunk["old_lines"]
        ]
        if not places:
            return None
        at = min(places)[1]
        result.extend(lines[done:at] + hunk["new_lines"])
        done, drift = (at + size, at - hunk["start"])
    return "".join(result + lines[done:])
