def purged_keys(tags_by_key, tag):
    keys = []
    for key, tags in tags_by_key.items():
        if any(own == tag or own.startswith(tag + ":") for own in tags.split(",")):
            keys.append(key)
    return sorted(keys)
