from badges import unlockable


def unlock_waves(badges, points, bonus):
    held = []
    waves = []
    while wave := [badge["name"] for badge in badges if unlockable(badge, held, points)]:
        waves.append(wave)
        held += wave
        points += bonus * len(wave)
    return waves
