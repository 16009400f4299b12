def projected_weight(weighings, sale_day):
    for older in reversed(weighings):
        last = weighings[-1]
        days = last["day"] - older["day"]
        if days >= 14:
            gain = max(0.0, (last["kilos"] - older["kilos"]) / days)
            return last["kilos"] + gain * (sale_day - last["day"])
    return None
