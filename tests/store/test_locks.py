import fcntl
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from coldpass.store import locks
from coldpass.store.locks import Stopped, locked


@pytest.fixture(autouse=True, params=["Linux", "elsewhere"])
def system(request, monkeypatch):
    if request.param == "elsewhere":
        monkeypatch.delattr(fcntl, "F_OFD_SETLK")


@pytest.mark.parametrize("shared", [True, False])
def test_a_lock_excludes_its_own_name_alone_until_it_ends(tmp_path, shared):
    impatient = threading.Event()
    impatient.set()
    with locked(tmp_path, "a", shared=shared):
        with locked(tmp_path, "b", impatient):
            pass
        with pytest.raises(Stopped), locked(tmp_path, "a", impatient):
            pass
    with locked(tmp_path, "a", impatient, shared=True), locked(tmp_path, "a", impatient, shared=True):
        assert len(list(tmp_path.iterdir())) == 1


def test_no_two_threads_hold_a_lock_and_no_file_is_left_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr(locks, "SECONDS_BETWEEN_TRIES", 0)
    holders = []

    def hold(_):
        with locked(tmp_path, "a"):
            holders.append(1)
            time.sleep(0.001)
            count = len(holders)
            holders.pop()
        return count

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(hold, range(40))) == {1}
    assert {path.name for path in tmp_path.iterdir()} <= {"locks"}
