"""Build the FAISS index."""

from pathlib import Path

from swesimp.mining.index import build_index
from swesimp.mlops.params import Params
from swesimp.mlops.stage import cluster_for, run
from swesimp.storage.atomic import atomic_folder


def main(params: Params, vectors: Path, out: Path) -> None:
    cluster = cluster_for(params, "index", [params.index], [vectors])
    with atomic_folder(out) as folder:
        build_index(vectors, folder, params.index, cluster)


if __name__ == "__main__":
    run(main)
