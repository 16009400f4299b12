def customers_cut(nodes, failed):
    total = 0
    for node in nodes:
        if node["feeder"] == failed and not node["backup"]:
            total += node["customers"] + customers_cut(nodes, node["name"])
    return total
