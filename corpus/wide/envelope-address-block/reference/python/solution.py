def tidy(text):
    return " ".join(text.split())


def address_block(address, home):
    name = tidy(address["name"])
    company = tidy(address["company"] or "")
    town = tidy(address["town"]).upper()
    postcode = tidy(address["postcode"]).upper()
    country = tidy(address["country"]).upper()
    lines = [name]
    if company and company.lower() != name.lower():
        lines = [company, "Attn: " + name]
    lines.append(tidy(address["street"]))
    if country == "UK":
        lines += [town, postcode]
    elif country in ("US", "CA"):
        lines.append(town + "  " + postcode)
    else:
        lines.append(postcode + " " + town)
    if country != home:
        lines.append(country)
    return lines
