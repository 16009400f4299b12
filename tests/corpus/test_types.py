from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coldpass.authoring.imports.infer import infer
from coldpass.corpus.types import EFFECTS, Type, conform, parse_type

types = st.recursive(
    st.sampled_from(["bool", "int", "float", "str"]).map(Type),
    lambda inner: (
        st.builds(Type, st.sampled_from(["list", "map"]), st.lists(inner, min_size=1, max_size=1))
        | st.builds(Type, st.just("tuple"), st.lists(inner, min_size=2, max_size=3))
        | inner.filter(lambda held: held.kind != "optional").map(lambda held: Type("optional", [held]))
    ),
    max_leaves=5,
)


def values_of(wanted):
    inner = [values_of(item) for item in wanted.items]
    return {
        "bool": st.booleans,
        "int": lambda: st.integers(-(2**53) + 1, 2**53 - 1),
        "float": lambda: st.floats(allow_nan=False, allow_infinity=False),
        "str": lambda: st.text(max_size=3),
        "list": lambda: st.lists(inner[0], max_size=2),
        "tuple": lambda: st.tuples(*inner).map(list),
        "map": lambda: st.dictionaries(st.text(max_size=2), inner[0], max_size=2),
        "optional": lambda: st.none() | inner[0],
    }[wanted.kind]()


@given(types)
def test_a_type_survives_being_written_with_any_spacing(wanted):
    for text in (str(wanted), str(wanted).replace(" ", ""), str(wanted).replace("[", " [ ")):
        assert parse_type(text, {}) == wanted


@given(types, st.data())
def test_a_types_values_fit_it(wanted, data):
    value = data.draw(values_of(wanted))
    assert conform(value, wanted, "x") == value


@given(st.lists(st.sampled_from(["list", "map", "tuple", "int", "Env", "[", "]", ",", "?", " "])).map("".join))
def test_any_text_is_a_type_or_a_value_error(text):
    with suppress(ValueError):
        assert str(parse_type(text, {})).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    "text", ["", "list", "list[]", "map[str, int]", "tuple[int]", "int??", "dict[int]", "Loop", "list[" * 5000]
)
def test_what_is_no_type(text):
    with pytest.raises(ValueError, match=r"type|write"):
        parse_type(text, {"Loop": {"next": "Loop?"}})


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (True, "int"),
        (1, "bool"),
        (1.5, "int"),
        (2**53, "int"),
        (float("nan"), "float"),
        (None, "str"),
        ([1], "tuple[int, int]"),
        ({}, "Env"),
        ("\ud800", "str"),
    ],
)
def test_what_does_not_fit(value, text):
    with pytest.raises(ValueError, match=r"^x"):
        conform(value, parse_type(text, {}), "x")


def test_a_whole_number_is_a_float_where_one_is_wanted():
    assert repr(conform([2], parse_type("list[float]", {}), "x")) == "[2.0]"


def test_the_effect_records_need_no_declaration():
    assert all(parse_type(name, {}).fields for name in EFFECTS)


@pytest.mark.parametrize(
    ("values", "text"),
    [
        ([1, 2.5], "float"),
        ([None, "a"], "str?"),
        ([[], ["a"]], "list[str]"),
        ([(1, "a")], "tuple[int, str]"),
        ([(), (1, 2)], "list[int]"),
        ([{}, {"a": 1}], "map[int]"),
    ],
)
def test_types_from_values(values, text):
    assert str(infer(values)) == text
