"""The pages on a user's own arm, held to the code."""

import re

import msgspec
import pytest
import yaml

from coldpass.arms.config import ArmConfig
from coldpass.arms.derived.syntax import Syntax
from coldpass.project.config import parse_arm
from projects import REPOSITORY

GUIDE, REFERENCE, CALOR = (
    (REPOSITORY / f"docs/{page}.md").read_text() for page in ("languages", "arm-reference", "calor")
)


def keys_of(struct, prefix=""):
    for field in struct.fields:
        kind = getattr(field.type, "types", [field.type])[0]
        if isinstance(kind, msgspec.inspect.StructType) and field.name != "syntax":
            # The two groups of limits share one table.
            yield from keys_of(kind, "" if field.name.endswith("limits") else f"{field.name}.")
        else:
            yield prefix + field.name


def test_the_reference_has_every_key_and_no_other():
    tables = REFERENCE.partition("## Keys")[2].partition("## Placeholders")[0]
    assert set(re.findall(r"(?m)^\| `([\w.]+)`", tables)) == set(keys_of(msgspec.inspect.type_info(ArmConfig)))


def test_the_short_forms_page_has_every_key_and_no_other():
    page = (REPOSITORY / "docs/short-form.md").read_text()
    first_columns = re.findall(r"(?m)^\| (`.*?) \|", page.partition("## Printing a result")[0])
    assert set(re.findall(r"\w+", " ".join(first_columns))) == set(Syntax.__struct_fields__)


def test_the_guide_shows_the_example_that_is_tested():
    assert (REPOSITORY / "examples/jsonnet/conf/arm/jsonnet.yaml").read_text() in GUIDE


@pytest.mark.parametrize("page", [GUIDE, REFERENCE, CALOR], ids=["guide", "reference", "calor"])
def test_the_examples_are_valid_config(page):
    blocks = [yaml.safe_load(block) for block in re.findall(r"(?s)```yaml\n(.*?)```", page)]
    arms = [block for block in blocks if "tier" not in block]
    assert arms
    for block in arms:
        least = {} if "language" in block else {"language": "Mylang", "extension": "my", "run": ["mylang"]}
        parse_arm("mylang", least | block)
