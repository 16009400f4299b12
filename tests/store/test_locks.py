import threading

import pytest

from coldpass.store.locks import Stopped, locked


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
        assert [path.name for path in tmp_path.iterdir()] == ["locks"]
