def reply_subject(subject):
    rest = subject.strip(" ")
    count = 0
    while rest.lower().startswith(("re:", "aw:")):
        rest = rest[3:].lstrip(" ")
        count += 1
    prefix = f"Re[{count + 1}]: " if count else "Re: "
    return prefix + (rest or "(no subject)")
