def clean_reference(text):
    text = text.upper().replace("'", "").replace("&", " AND ")
    spaced = "".join(c if c.isalnum() else " " for c in text)
    joined = " ".join(spaced.split())
    result = joined[:18].rstrip()
    return result or "NOTPROVIDED"
