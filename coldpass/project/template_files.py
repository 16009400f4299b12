"""What the wheel carries of the repository. The build reads this file, so it imports nothing."""

LINE_LISTS = (".dvcignore", ".gitattributes", ".dvc/.gitignore", "runs/.gitignore")
"""Each line stands alone, so two versions of these files merge without a conflict."""
MERGED = ("dvc.yaml", "params.yaml", ".dvc/config", "conf", "arms", "cards", "stages", "hydra_plugins", *LINE_LISTS)
"""`coldpass init` copies these, and `coldpass upgrade` merges them."""
CARRIED = (*MERGED, "SEAL.json", "corpus", "runs/published")
BUNDLED_RUNS = ("heldout", "baseline")
"""Of `runs/published`, the wheel has only these. The study's runs would make it several times as large."""
