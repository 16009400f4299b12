def parcel_status(events, max_tries):
    status = "depot"
    tries = 0
    redirected = False
    for event in events:
        if event == "load" and status == "depot":
            status = "van"
        elif event == "sign" and status in ("van", "counter"):
            status = "delivered"
        elif event == "miss" and status == "van":
            tries += 1
            status = "counter" if tries == max_tries else "depot"
        elif event == "redirect" and status in ("depot", "counter") and not redirected:
            status = "depot"
            tries = 0
            redirected = True
        elif event == "expire" and status == "counter":
            status = "returned"
        else:
            raise ValueError("event not allowed")
    return status + " " + "!" * tries if tries else status
