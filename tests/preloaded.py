"""What the process behind `forked` imports, once."""

import contextlib
import gc
import importlib
import pkgutil

import anthropic
import openai

import coldpass

NEEDS_EXTRAS = ("convert", "llama_server")
LIBRARIES = ["dvc.cli.parser", "dvc.repo.reproduce", "dvc.repo.index", "dvc.stage.run", "dvc.parsing", "dvc.scm"]
LIBRARIES += ["dvc.cachemgr", "dvc.data_cloud", "dvc.repo.experiments", "dvc_data.index", "ruamel.yaml", "networkx"]
LIBRARIES += ["scmrepo.git.backend.dulwich", "dulwich.porcelain", "pygit2", "genai_prices.data", "jinja2", "pytest"]
LIBRARIES += ["markdown_it", "dvc_render", "dulwich.worktree", "configobj", "flatten_dict", "hydra.compose"]

for module in pkgutil.walk_packages(coldpass.__path__, "coldpass."):
    if not module.name.endswith(NEEDS_EXTRAS):
        importlib.import_module(module.name)
for name in LIBRARIES:
    with contextlib.suppress(ImportError):
        importlib.import_module(name)
# The SDKs import their parts at first use.
assert openai.OpenAI(api_key="dummy").chat.completions
assert anthropic.Anthropic(api_key="dummy").messages
gc.freeze()
