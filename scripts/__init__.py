"""Upkeep of the repository. Run them with `python -m scripts.NAME`."""
