def spaced_titles(songs, gap):
    remaining = list(songs)
    recent = []
    titles = []
    while remaining:
        fresh = [song for song in remaining if song["artist"] not in recent]
        song = (fresh or remaining)[0]
        remaining.remove(song)
        titles.append(song["title"])
        recent = [song["artist"], *recent][:gap]
    return titles
