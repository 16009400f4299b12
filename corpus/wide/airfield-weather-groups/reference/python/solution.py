def read_report(text):
    report = {"wind": None, "gust": None, "ceiling": None, "degrees": None}
    for group in text.split():
        if group == "RMK":
            break
        shape = "".join("0" if c.isdigit() else c for c in group)
        if shape in ("00000KT", "00000G00KT"):
            report["wind"] = int(group[3:5])
            report["gust"] = int(group[6:8]) if "G" in group else None
        elif shape in ("BKN000", "OVC000"):
            feet = int(group[3:]) * 100
            if report["ceiling"] is None or feet < report["ceiling"]:
                report["ceiling"] = feet
        elif shape in ("T00", "TM00") and report["degrees"] is None:
            size = int(group[-2:])
            report["degrees"] = -size if "M" in group else size
    return report
