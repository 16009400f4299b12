"""What import-linter cannot hold: the size of packages, names, and what the hashes of our own code cover."""

import ast
import re
from collections import Counter

import grimp
import pytest

from coldpass.models.config import PROVIDERS
from coldpass.project.code import JUDGE_CODE, REPORT_CODE, stage_code
from coldpass.project.layout import PACKAGE

FILES = sorted(PACKAGE.rglob("*.py"))


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("coldpass", cache_dir=None)
    graph.remove_import(importer="coldpass", imported="coldpass.api")  # The others import it only for the version.
    return graph


def parts_under(imports, module):
    """The package's top-level folders and files that the module imports, directly or not."""
    modules = {module, *imports.find_upstream_modules(module)} - {"coldpass"}
    names = {name.split(".")[1] for name in modules}
    return {name if (PACKAGE / name).is_dir() else f"{name}.py" for name in names}


def test_no_package_has_more_than_16_files():
    sizes = Counter(path.parent for path in FILES if path.name != "__init__.py")
    assert [folder for folder, size in sizes.items() if size > 16] == []


def test_no_class_name_stands_twice():
    nodes = [node for path in FILES for node in ast.walk(ast.parse(path.read_text()))]
    counts = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in counts.items() if count > 1] == []


def provider_tests(source):
    """The lines that compare a provider with a name, look something up by it, or name one provider's own record."""
    records = {kind.__name__ for config in PROVIDERS.values() for kind in config.__mro__[:-1]} - {"ModelConfig"}
    records = {name for name in records if name.endswith("Config")}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            tested = [node.left, *node.comparators]
            if all("provider" in ast.unparse(part) for part in tested):
                continue  # Two runs' providers may be compared with each other.
        elif isinstance(node, ast.Match):
            tested = [node.subject]
        elif isinstance(node, ast.Subscript):
            tested = [node.slice]
        elif isinstance(node, ast.ImportFrom) and records & {alias.name for alias in node.names}:
            yield node.lineno
            continue
        else:
            continue
        if any(re.search(r"\.provider$|\['provider'\]$|\('provider'\)$", ast.unparse(part)) for part in tested):
            yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "run.provider == 'agent'",
        "config.model.provider in SERVERS",
        "PATHS[config.provider]",
        "model.get('provider') != 'local'",
        "from coldpass.models.config import ServerConfig",
    ],
)
def test_a_test_of_a_provider_is_seen(source):
    assert list(provider_tests(source)) == [1]


def test_nothing_outside_models_tests_a_providers_name():
    outside = [path for path in FILES if not path.is_relative_to(PACKAGE / "models")]
    assert [f"{path}:{line}" for path in outside for line in provider_tests(path.read_text())] == []


def test_a_verdicts_key_covers_all_that_the_judge_imports(imports):
    assert parts_under(imports, "coldpass.judge.judge") <= set(JUDGE_CODE)


def test_each_stages_inputs_cover_all_that_it_imports(imports):
    for module in ("coldpass.pipeline.preflight", "coldpass.pipeline.stages"):
        assert parts_under(imports, module) <= set(stage_code())
    assert parts_under(imports, "coldpass.stage") <= {*stage_code(), *REPORT_CODE}
