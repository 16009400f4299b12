def utc_minute(local_minute, zone):
    moment = local_minute - zone["offset_minutes"]
    for change in zone["changes"]:
        if moment >= change["at"]:
            moment = max(change["at"], local_minute - change["offset_minutes"])
    return moment
