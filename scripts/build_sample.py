"""Lay the sample's sentences out as the corpora, in CC-100's and Språkbanken's formats."""

import random
import re
from pathlib import Path
from xml.sax.saxutils import escape

from swesimp.storage.batches import batched
from swesimp.storage.textfile import read_table, read_text, split_lines

SAMPLE = Path(__file__).resolve().parent.parent / "sample"
_TOKEN = re.compile(r"\w+(?:[-:.,]\w+)*|\S")


def corpus_files() -> dict[str, str]:
    """Return each corpus file's name and text."""
    rng = random.Random(13)
    documents, prose, plain = [], [], []
    for groups in sorted((SAMPLE / "groups").glob("*.tsv")):
        sentences = _cells(groups) + _cells(SAMPLE / "singles" / f"{groups.stem}.txt")
        rng.shuffle(sentences)
        plain += [line.split("\t")[1] for line in split_lines(read_text(groups))]
        prose += sentences
        documents += [list(map(" ".join, batched(part, 2))) for part in batched(sentences, 4)]
    junk = [row["text"] for row in read_table(SAMPLE / "junk.tsv", ["reason", "text"])]
    for line in junk + _cells(SAMPLE / "blocked.tsv"):
        rng.choice(documents).append(line)
    rng.shuffle(prose)
    return {
        "sv.txt": "\n\n".join(map("\n".join, documents)) + "\n",
        "gigaword.xml": _as_corpus(prose),
        "easy.xml": _as_corpus(plain),
    }


def _as_corpus(sentences: list[str]) -> str:
    return f"<corpus>\n<text>\n{''.join(map(_as_xml, sentences))}</text>\n</corpus>\n"


def _as_xml(sentence: str) -> str:
    words = "".join(f"<w>{escape(word)}</w>" for word in _TOKEN.findall(sentence))
    return f"<sentence>{words}</sentence>\n"


def _cells(path: Path) -> list[str]:
    return [cell for line in split_lines(read_text(path)) for cell in line.split("\t") if cell]


if __name__ == "__main__":
    (SAMPLE / "corpus").mkdir(exist_ok=True)
    for name, text in corpus_files().items():
        (SAMPLE / "corpus" / name).write_text(text, encoding="utf-8", newline="")
