load("entries.star", "read_entries")

def merge_logs(files, clock, window_seconds):
    if window_seconds < 0:
        fail("negative window")
    kept = []
    for path in sorted(files["contents"]):
        if path.endswith(".log"):
            source = path.split("/")[-1].removesuffix(".log")
            found = [(source, entry) for entry in read_entries(files["contents"][path], clock)]
            kept.extend([pair for pair in found if pair not in kept])
    result = []
    for source, entry in sorted(kept, key=lambda pair: pair[1]["moment"]):
        age = clock["unix_seconds"] - entry["moment"]
        if 0 <= age and age <= window_seconds:
            first = entry["lines"][0]
            result.append(("-%ss [%s] %s" % (age, source, first)).rstrip(" "))
            result.extend(["  " + line for line in entry["lines"][1:]])
    return result
