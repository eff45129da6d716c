"""Nearest neighbours as candidate paraphrases (Monsen and Jönsson, section 3.1.3)."""

import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from swesimp.mining.pairs import Funnel, keep_pairs, no_pairs
from swesimp.mining.settings import MineSettings
from swesimp.mining.vectors import chunks
from swesimp.storage.batches import Row
from swesimp.storage.shards import database, query_rows, write_shards

# Two sentences usually find each other, so each pair is kept once. The closest come first.
_WITH_TEXT = """
    WITH numbered AS (SELECT row_number() OVER () - 1 AS id, text FROM sentences),
    pairs AS (
        SELECT least(query, neighbour) AS a, greatest(query, neighbour) AS b,
            min(distance) AS distance, min(density) AS density
        FROM hits GROUP BY a, b
    )
    SELECT one.text AS source, other.text AS target, distance, density FROM pairs
    JOIN numbered AS one ON one.id = a JOIN numbered AS other ON other.id = b
    ORDER BY distance, a, b
"""


def mine_pairs(
    vectors: NDArray[Any], index: Any, sentences: Path, folder: Path, settings: MineSettings
) -> Funnel:
    """Write the pairs that pass the distance, density and Levenshtein filters, closest first."""
    counts = Counter[str]()
    hits = write_shards(folder / "hits", close_neighbours(vectors, index, settings, counts))
    if not hits:
        raise no_pairs("mine", dict(counts))

    def fault(pair: Row) -> str | None:
        distance = Levenshtein.normalized_distance(pair["source"].lower(), pair["target"].lower())
        return "near_copy" if distance < settings.min_levenshtein else None

    with database(folder, hits=folder / "hits", sentences=sentences) as connection:
        pairs = keep_pairs(query_rows(connection, _WITH_TEXT), fault, folder, "mine")
    shutil.rmtree(folder / "hits")
    duplicates = hits - pairs.pop("read")
    return {**counts, "duplicate": duplicates, **pairs}


def close_neighbours(
    vectors: NDArray[Any], index: Any, settings: MineSettings, counts: Counter[str]
) -> Iterator[Row]:
    """Yield each query's close neighbours, and add the others to `counts` by reason.

    Distance is squared L2, as in MUSS. Density is that distance over the mean of all the
    query's neighbours.
    """
    with tqdm(desc="Searching", total=len(vectors), unit=" sentences", mininterval=5) as bar:
        for start, queries in chunks(vectors):
            distances, ids = index.search(queries, settings.neighbours + 1)
            # FAISS pads with -1, and an approximate search need not return the query itself.
            found = (ids >= 0) & (ids != np.arange(start, start + len(queries))[:, None])
            found &= found.cumsum(axis=1) <= settings.neighbours
            distances = np.where(found, distances.clip(min=0), 0)
            mean = distances.sum(axis=1, keepdims=True) / found.sum(axis=1, keepdims=True).clip(
                min=1
            )
            density = np.divide(distances, mean, out=np.ones(distances.shape), where=mean > 0)
            near = found & (distances <= settings.max_distance)
            kept = near & (density <= settings.max_density)
            counts["read"] += int(found.sum())
            counts["distance"] += int((found & ~near).sum())
            counts["density"] += int((near & ~kept).sum())
            for row, column in np.argwhere(kept).tolist():
                yield {
                    "query": start + row,
                    "neighbour": int(ids[row, column]),
                    "distance": float(distances[row, column]),
                    "density": float(density[row, column]),
                }
            bar.update(len(queries))
