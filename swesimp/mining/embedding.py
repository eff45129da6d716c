"""Sentence vectors of length 1, in memory or mapped from disk."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from transformers.utils import logging

from swesimp.errors import SwesimpError
from swesimp.mining.vectors import create_vectors
from swesimp.mining.word_table import embed_by_word, is_word_table
from swesimp.storage.cluster import Cluster
from swesimp.storage.shards import shard_paths

_PART = "vectors.npy"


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
    if unit and is_word_table(model):
        return embed_by_word(model, texts)
    vectors = model.encode(
        list(texts), batch_size=batch_size, normalize_embeddings=unit, show_progress_bar=False
    )
    return np.asarray(vectors, dtype=np.float32)


def embed_corpus(
    student: Path, sentences: Path, folder: Path, batch_size: int, cluster: Cluster
) -> None:
    """Write the vectors of all `sentences` to `folder`, in the same order."""
    task = partial(_embed_shard, student.resolve(), batch_size)
    with cluster.results("Embedding", task, shard_paths(sentences.resolve())) as (done, counts):
        parts = sorted(done.glob(f"*/{_PART}"))
        vectors, at = create_vectors(folder, counts["rows"], np.load(parts[0]).shape[1]), 0
        for part in map(np.load, parts):
            vectors[at : at + len(part)] = part
            at += len(part)
        vectors.flush()


_workers_embedder = lru_cache(maxsize=1)(load_embedder)


def _embed_shard(student: Path, batch_size: int, shard: Path, folder: Path) -> dict[str, int]:
    texts = pq.read_table(shard)["text"].to_pylist()
    np.save(folder / _PART, embed(_workers_embedder(student), texts, batch_size).astype(np.float16))
    return {"rows": len(texts)}
