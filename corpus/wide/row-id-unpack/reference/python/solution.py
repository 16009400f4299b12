def unpack_row_id(row_id):
    shard = (row_id >> 7) & 31
    if row_id < 0 or shard == 31:
        raise ValueError("bad row id")
    return {"millis": 1600000000000 + (row_id >> 12), "shard": shard, "serial": row_id & 127}
