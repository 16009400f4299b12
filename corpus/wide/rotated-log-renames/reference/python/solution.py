def rotation_commands(name, present, keep):
    commands = []
    for number in sorted(present, reverse=True):
        file = f"{name}.{number}" if number else name
        if number >= keep:
            commands.append(f"rm {file}")
        else:
            commands.append(f"mv {file} {name}.{number + 1}")
    return commands
