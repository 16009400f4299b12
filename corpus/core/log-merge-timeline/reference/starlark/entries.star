load("stamps.star", "parse_stamp")

def read_entries(text, clock):
    entries = []
    for raw in text.split("\n"):
        line = raw.rstrip(" \r")
        word, _, message = line.partition(" ")
        moment = parse_stamp(word, clock)
        if moment != None:
            entries.append({"moment": max(moment, entries[-1]["moment"]) if entries else moment, "lines": [message]})
        elif line and entries:
            entries[-1]["lines"].append(line)
    return entries
