import pytest

from coldpass.errors import Problem
from coldpass.store.ledger import Ledger


def test_the_last_whole_entry_of_a_charge_counts(tmp_path):
    ledger = Ledger(tmp_path, "run")
    for charge, usd in [("a", 9), ("b", 9), ("a", 1), ("b", 2)]:
        ledger.enter(charge, usd)
    ledger.path.write_bytes(ledger.path.read_bytes()[:-3])
    ledger.enter("c", 3)
    assert Ledger(tmp_path, "run").charges() == {"a": 1, "b": 9, "c": 3}
    assert Ledger(tmp_path, "another").charges() == {}


def test_a_damaged_ledger_is_named(tmp_path):
    ledger = Ledger(tmp_path, "run")
    ledger.enter("a", 1)
    ledger.path.write_bytes(ledger.path.read_bytes().replace(b"usd", b"us?"))
    with pytest.raises(Problem, match=f"{ledger.path} is damaged"):
        ledger.charges()
