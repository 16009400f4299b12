import os

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def no_keys_and_no_telemetry():
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("ANTHROPIC_", "OPENAI_", "DVC_")):
                patch.delenv(name)
        patch.setenv("DVC_NO_ANALYTICS", "1")
        patch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
        yield
