import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coldpass.judge.compare import same

whole = st.integers(-(2**53) + 1, 2**53 - 1)
finite = st.floats(allow_nan=False, allow_infinity=False)
data = st.recursive(
    st.none() | st.booleans() | whole | finite | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3),
    max_leaves=8,
)


@given(data)
def test_data_equals_itself_after_its_journey_and_nothing_that_wraps_it(value):
    assert same(json.loads(json.dumps(value, sort_keys=True)), value, 0)
    assert not same([value], value, 1e-6)
    assert not same([value, value], [value], 1e-6)
    assert not same({"a": value, "b": None}, {"a": value}, 1e-6)


@given(data)
def test_nan_equals_nothing(value):
    assert not same(math.nan, value, 1e-6)


@given(whole)
def test_an_int_is_met_by_value_and_exactly(number):
    assert same(float(number), number, 1e-6)
    assert not same(number + 1, number, 1e-6)
    assert not same(str(number), number, 1e-6)


@given(st.floats(-1e300, 1e300))
def test_a_float_is_met_within_the_tolerance(number):
    scale = max(1, abs(number))
    assert same(number + 0.9e-6 * scale, number, 1e-6)
    assert not same(number + 1.1e-6 * scale, number, 1e-6)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [(True, 1), (1, True), (False, 0.0), (0, None), (10**400, 1.0), (math.inf, 1e308), ("", []), ([], {})],
)
def test_what_only_looks_alike(actual, expected):
    assert not same(actual, expected, 1e-6)
