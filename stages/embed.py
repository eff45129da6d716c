"""Embed every training sentence with one of the students."""

from pathlib import Path

from swesimp.mining.embedding import embed_corpus, load_embedder
from swesimp.mlops.params import Params
from swesimp.mlops.stage import run
from swesimp.storage.atomic import atomic_folder


def main(params: Params, sentences: Path, students: Path, out: Path) -> None:
    student = load_embedder(students / params.embed.student)
    with atomic_folder(out) as folder:
        embed_corpus(student, sentences / "train", folder, params.embed.batch_size)


if __name__ == "__main__":
    run(main)
