def fitted(picture, screen):
    height = picture["height"] * screen["width"] // picture["width"]
    width = picture["width"] * screen["height"] // picture["height"]
    return {"width": max(1, min(width, screen["width"])), "height": max(1, min(height, screen["height"]))}
