def delay_of(code, by_code, links):
    service = by_code[code]
    forced = service["own_delay"]
    asked = []
    for link in links:
        if link["onward"] != code:
            continue
        wait = delay_of(link["feeder"], by_code, links) - link["slack"]
        if link["same_crew"]:
            forced = max(forced, wait)
        elif wait <= service["max_wait"]:
            asked.append(wait)
    return max([forced, *asked])


def final_delays(services, links):
    by_code = {service["code"]: service for service in services}
    delays = {code: delay_of(code, by_code, links) for code in by_code}
    return {code: delay for code, delay in delays.items() if delay > 0}
