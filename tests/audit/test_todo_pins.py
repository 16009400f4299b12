import json

from publishing import WEEKEND


def test_a_todo_pin_fails_nothing_and_is_announced_once_it_holds(publisher):
    publisher.write("answer.star", WEEKEND)
    pin = ["pin", "cases/is-weekend", "--file", "answer.star", "--arm", "starlark", "--replace"]
    publisher.coldpass(*pin)
    assert "BROKEN" in publisher.coldpass("replay", ok=False)

    publisher.coldpass(*pin, "--todo")
    said = publisher.coldpass("replay", "--json", "--junit", "pins.xml")
    result = json.JSONDecoder().raw_decode(said)[0]["pins"]["is-weekend-starlark"]
    assert (result["holds"], result["todo"], "Still to do: 1." in said) == (False, True, True)
    xml = (publisher.root / "pins.xml").read_text()
    assert ("<failure" in xml, "<skipped" in xml) == (False, True)

    publisher.gain_f_strings()
    assert "is-weekend-starlark: this todo now holds" in publisher.coldpass("replay")
