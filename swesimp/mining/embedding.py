"""Sentence vectors of length 1, in memory or mapped from disk."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from tqdm import tqdm
from transformers.utils import logging

from swesimp.errors import SwesimpError
from swesimp.mining.vectors import create_vectors
from swesimp.storage.batches import batched
from swesimp.storage.shards import count_rows, read_texts

_CHUNK = 20_000


def load_embedder(name: str | Path) -> SentenceTransformer:
    """Return the sentence-transformers model in a folder or on the Hugging Face hub."""
    logging.disable_progress_bar()
    try:
        return SentenceTransformer(str(name))
    except (OSError, ValueError) as error:
        raise SwesimpError(
            f"Cannot load the embedder '{name}': {str(error).splitlines()[0]} "
            "Correct its name in params.yaml."
        ) from error


def embed(
    model: SentenceTransformer, texts: Sequence[str], batch_size: int = 32, *, unit: bool = True
) -> NDArray[np.float32]:
    """Return one row for each text, scaled to length 1 if `unit`."""
    vectors = model.encode(
        list(texts), batch_size=batch_size, normalize_embeddings=unit, show_progress_bar=False
    )
    return np.asarray(vectors, dtype=np.float32)


def embed_corpus(
    model: SentenceTransformer, sentences: Path, folder: Path, batch_size: int
) -> None:
    """Write the vectors of all `sentences` to `folder`, in the same order."""
    rows = count_rows(sentences)
    vectors = create_vectors(folder, rows, embed(model, ["Hej"]).shape[1])
    with tqdm(desc="Embedding", total=rows, unit=" sentences", mininterval=5) as bar:
        for number, texts in enumerate(batched(read_texts(sentences), _CHUNK)):
            vectors[number * _CHUNK : (number + 1) * _CHUNK] = embed(model, texts, batch_size)
            bar.update(len(texts))
    vectors.flush()
