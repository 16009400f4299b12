def money(cents):
    text = f"{abs(cents) // 100}.{abs(cents) % 100:02d}"
    return text + "-" if cents < 0 else text


def row(text, cents, width):
    amount = money(cents)
    room = width - len(amount) - 1
    return text[:room].ljust(room) + " " + amount


def receipt_lines(items, width):
    lines = []
    total = 0
    for item in items:
        amount = item["count"] * item["cents"]
        total += amount
        if item["count"] == 1:
            lines.append(row(item["name"], amount, width))
        else:
            lines.append(item["name"][:width])
            lines.append(row(f"  {item['count']} @ {money(item['cents'])}", amount, width))
    lines.append(row("TOTAL", total, width))
    return lines
