from labels import short_gold


def summary(save):
    if save is None:
        return "(empty)"
    minutes = save["seconds"] // 60
    played = f"{minutes // 60}h{minutes % 60:02d}"
    return f"{save['hero'][:6]:<6} L{save['level']:02d} {played} {short_gold(save['gold'])}"


def slot_lines(saves):
    return [f"{number}. {summary(save)}" for number, save in enumerate(saves, 1)]
