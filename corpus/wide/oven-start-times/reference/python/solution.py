def start_times(dishes, serve_at):
    lines = []
    for name, minutes in sorted(dishes, key=lambda dish: -dish[1]):
        day, clock = divmod(serve_at - minutes, 1440)
        line = f"{clock // 60:02d}:{clock % 60:02d} {name}"
        lines.append(f"{line} ({day}d)" if day < 0 else line)
    return lines
