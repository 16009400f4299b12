from orgchart import Person, look_up


def acting_for(staff: dict[str, Person], name: str, day: int, barred: list[str]) -> str | None:
    tried = []
    candidate: str | None = name
    while candidate is not None and candidate not in tried:
        person = look_up(staff, candidate)
        if candidate not in barred and not any(first <= day <= last for first, last in person["away"]):
            return candidate
        tried.append(candidate)
        candidate = person["deputy"]
    return None
