"""Drop pairs with blocked words, or whose facts disagree."""

from pathlib import Path

from swesimp.mining.screening import screen_pairs
from swesimp.mlops.params import Params
from swesimp.mlops.stage import run
from swesimp.storage.atomic import atomic_folder
from swesimp.storage.manifest import write_manifest
from swesimp.storage.shards import read_rows


def main(params: Params, candidates: Path, out: Path) -> None:
    with atomic_folder(out) as folder:
        counts = screen_pairs(read_rows(candidates), folder, params.screen)
        write_manifest(folder, "pairs", counts=counts)


if __name__ == "__main__":
    run(main)
