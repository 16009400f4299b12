"""What the wheel carries of the repository, and `coldpass init` copies. The build reads this, so it imports nothing."""

COPIED = (
    *("dvc.yaml", "params.yaml", "SEAL.json", ".dvcignore", ".gitattributes", ".dvc/config", ".dvc/.gitignore"),
    *("conf", "arms", "cards", "corpus", "stages", "hydra_plugins", "runs/published", "runs/.gitignore"),
)
