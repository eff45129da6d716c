"""Loading the models that a user names."""

from pathlib import Path
from typing import Any

from huggingface_hub.utils.tqdm import enable_progress_bars
from transformers.utils import logging

from swesimp.errors import SwesimpError


def load_pretrained(kind: Any, name: str | Path, **options: Any) -> Any:
    """Return what the transformers class `kind` finds in a folder or on the Hugging Face hub."""
    logging.disable_progress_bar()
    enable_progress_bars()  # A download shows its progress, but loading does not.
    logging.set_verbosity_error()
    try:
        return kind.from_pretrained(name, **options)
    except (OSError, ValueError) as error:
        raise SwesimpError(
            f"Cannot load the model '{name}': {str(error).splitlines()[0]} "
            "Name a model folder, or a model on the Hugging Face hub."
        ) from error
