"""Plain words for stiff ones, and words that add nothing."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from spacy.tokens import Doc

from swesimp.storage.textfile import read_table
from swesimp.text.edits import Edit, capitalised

# Model-written. Each row is one inflected form, so that no swap can break agreement. A row
# that changes nothing shields its phrase from shorter rows. `place` is first, later or anywhere.
_TABLE = Path(__file__).with_name("plain_wording.tsv")
FILLERS = (
    "ju|faktiskt|naturligtvis|givetvis|självfallet|nämligen|verkligen|onekligen|så att säga|"
    "trots allt|i och för sig|helt enkelt|som bekant|som sagt|för övrigt|i sin tur|för min del|"
    "för sin del|för vår del|i sammanhanget|i detta sammanhang|i det här sammanhanget"
).split("|")


@cache
def plain_wording() -> dict[str, dict[str, str]]:
    """Return the table's rows by their stiff form."""
    return {row["formal"]: row for row in read_table(_TABLE, ["formal", "plain"])}


def stiff_forms(text: str) -> list[str]:
    """Return the forms in `text` that the table may have a swap for."""
    return [match[0].lower() for match in _stiff_pattern().finditer(text)]


def plainest_words(text: str) -> list[str]:
    """Return the words of `text` in lower case, with every swap made and every filler gone.

    Two texts that differ only in those ways give the same list.
    """
    text = re.sub(r"\bsåväl ([^,]+?) som\b", r"både \1 och", text.lower())
    for _ in range(2):  # A swap can complete a longer stiff phrase.
        text = _stiff_pattern().sub(lambda match: plain_wording()[match[0].lower()]["plain"], text)
    return re.findall(r"\w+|[^\w\s.,]", re.sub(rf"\b({_either(FILLERS)})\b", "", text))


def swaps(doc: Doc) -> Iterator[Edit]:
    """Yield a swap for each stiff form that has the listed part of speech and is no name."""
    for match in _stiff_pattern().finditer(doc.text):
        row = plain_wording()[match[0].lower()]
        span = doc.char_span(*match.span(), alignment_mode="expand")
        if span is None or row.get("pos") not in (None, "", span[0].pos_):
            continue
        if match[0][1:] != match[0][1:].lower() or (match[0][0].isupper() and match.start()):
            continue
        if row["plain"] == row["formal"] or row.get("place") == (
            "later" if not match.start() else "first"
        ):
            continue
        plain = capitalised(row["plain"]) if match[0][0].isupper() else row["plain"]
        ends_sentence = match[0].endswith(".") and match.end() == len(doc.text)
        yield Edit(*match.span(), plain + "." * ends_sentence)


def both_and(doc: Doc) -> Iterator[Edit]:
    """Yield the edit from "såväl A som B" to "både A och B", if only one "som" can be meant."""
    match = re.search(r"\b([Ss])åväl ([^,]{1,60}?) som\b", doc.text)
    if match and len(re.findall(r"\bsom\b", doc.text[match.start() :])) == 1:
        yield Edit(*match.span(), f"{'B' if match[1] == 'S' else 'b'}åde {match[2]} och")


def filler_cuts(doc: Doc) -> Iterator[Edit]:
    """Yield a cut for each filler that stands between two words."""
    has_comparison = re.search(r"\b(desto|[Jj]u (mer|fler|mindre|\w+re))\b", doc.text)
    for match in re.finditer(rf"(?<=\w) ({'|'.join(FILLERS)})(?= \w)(?! (av|med)\b)", doc.text):
        if not (match[1] == "ju" and has_comparison):
            yield Edit(*match.span(), "")


@cache
def _stiff_pattern() -> re.Pattern[str]:
    return re.compile(rf"(?<![\w./-])({_either(plain_wording())})(?![\w/-]|[.:]\w)", re.IGNORECASE)


def _either(forms: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
