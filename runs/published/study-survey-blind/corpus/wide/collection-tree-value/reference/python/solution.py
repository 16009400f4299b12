def total(nodes, node):
    return node["value"] + sum(total(nodes, child) for child in nodes if child["parent"] == node["name"])


def lines_under(nodes, parent, prefix):
    children = [node for node in nodes if node["parent"] == parent]
    lines = []
    for child in sorted(children, key=lambda node: (-total(nodes, node), node["name"])):
        lines.append(f"{prefix}{child['name']}={total(nodes, child)}")
        lines += lines_under(nodes, child["name"], prefix + "-")
    return lines


def valuation_lines(nodes):
    return lines_under(nodes, None, "")
