def merged_year(first, second):
    years = [year for year in (first, second) if year is not None]
    if not years:
        return None
    if max(years) - min(years) > 2:
        raise ValueError("years conflict")
    return min(years)


def merged_person(first, second):
    born = merged_year(first["born"], second["born"])
    died = merged_year(first["died"], second["died"])
    if born is not None and died is not None and died < born:
        raise ValueError("died before birth")
    name = max(first["name"], second["name"], key=len)
    return {"name": name, "born": born, "died": died, "sources": sorted({*first["sources"], *second["sources"]})}
