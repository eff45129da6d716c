"""Add the attributes to each mined pair."""

from pathlib import Path

from tqdm import tqdm

from swesimp.control.attributes import load_vocabulary, with_attributes
from swesimp.mlops.params import Params
from swesimp.mlops.stage import run
from swesimp.storage.atomic import atomic_folder
from swesimp.storage.manifest import write_manifest
from swesimp.storage.shards import read_rows, write_shards


def main(params: Params, mswep: Path, out: Path) -> None:
    vocabulary = load_vocabulary(params.features)
    with atomic_folder(out) as folder:
        rows = {}
        for split in ("train", "validation"):
            pairs = with_attributes(read_rows(mswep / split), vocabulary, params.bins.cap)
            rows[split] = write_shards(folder / split, tqdm(pairs, "Measuring", mininterval=5))
        write_manifest(folder, "pairs", rows=rows)


if __name__ == "__main__":
    run(main)
