"""Search for each sentence's neighbours, and keep the close ones that are no near copies."""

from pathlib import Path

from swesimp.mining.index import load_index
from swesimp.mining.search import mine_pairs
from swesimp.mining.vectors import open_vectors
from swesimp.mlops.params import Params
from swesimp.mlops.stage import run
from swesimp.storage.atomic import atomic_folder
from swesimp.storage.manifest import write_manifest


def main(params: Params, sentences: Path, vectors: Path, index: Path, out: Path) -> None:
    searcher = load_index(index, params.mine.probes, params.index.gpu)
    with atomic_folder(out) as folder:
        counts = mine_pairs(
            open_vectors(vectors), searcher, sentences / "train", folder, params.mine
        )
        write_manifest(folder, "pairs", counts=counts)


if __name__ == "__main__":
    run(main)
