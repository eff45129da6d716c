"""Adding the attributes to stored pairs, shard by shard."""

from functools import partial
from pathlib import Path

import pyarrow.parquet as pq

from swesimp.control.attributes import with_attributes
from swesimp.storage.cluster import Cluster
from swesimp.storage.shards import read_rows, shard_paths, write_shards
from swesimp.text.parse import load_parser
from swesimp.text.vocabulary import Vocabulary


def measure_pairs(
    pairs: Path, folder: Path, vocabulary: Vocabulary, cap: float, cluster: Cluster
) -> int:
    """Write the pairs with their attributes, in the same order, and return their number."""
    load_parser()  # Downloads it once, before the workers start.
    task = partial(_measure_shard, vocabulary, cap)
    with cluster.results(f"Measuring {pairs.name}", task, shard_paths(pairs.resolve())) as (
        done,
        _,
    ):
        return write_shards(folder, read_rows(done))


def _measure_shard(vocabulary: Vocabulary, cap: float, shard: Path, folder: Path) -> dict[str, int]:
    pairs = with_attributes(pq.read_table(shard).to_pylist(), vocabulary, cap)
    return {"rows": write_shards(folder, pairs)}
