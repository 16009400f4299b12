def matching_seconds(metered, aperture, iso, stops):
    if aperture <= 0 or iso <= 0:
        raise ValueError("not positive")
    brightness = metered["seconds"] * metered["iso"] / metered["aperture"] ** 2
    return brightness * 2.0**stops * aperture**2 / iso
