from query import fits


def search(photos, query, most):
    matching = [photo for photo in photos if fits(query, photo["tags"])]
    matching.sort(key=lambda photo: (-photo["stars"], photo["file"]))
    return [photo["file"] for photo in matching[:most]]
