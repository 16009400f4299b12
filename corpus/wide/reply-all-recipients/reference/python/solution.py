def mailbox(address):
    local, domain = address.lower().split("@")
    return local.split("+")[0] + "@" + domain


def unseen(addresses, seen):
    kept = []
    for address in addresses:
        if mailbox(address) not in seen:
            seen.add(mailbox(address))
            kept.append(address)
    return kept


def reply_all(mail, me):
    if mailbox(mail["sender"]) == mailbox(me):
        main, copies = mail["recipients"], mail["copies"]
    else:
        main, copies = [mail["reply_to"] or mail["sender"]], mail["recipients"] + mail["copies"]
    seen = {mailbox(me)}
    main = unseen(main, seen)
    copies = unseen(copies, seen)
    return (main, copies) if main else (copies[:1], copies[1:])
