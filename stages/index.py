"""Build the FAISS index."""

from pathlib import Path

from swesimp.mining.index import build_index
from swesimp.mining.vectors import open_vectors
from swesimp.mlops.params import Params
from swesimp.mlops.stage import run
from swesimp.storage.atomic import atomic_folder


def main(params: Params, vectors: Path, out: Path) -> None:
    with atomic_folder(out) as folder:
        build_index(open_vectors(vectors), folder, params.index)


if __name__ == "__main__":
    run(main)
