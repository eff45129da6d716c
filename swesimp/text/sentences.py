"""Splitting Swedish text into sentences."""

import re

# Their full stop does not end a sentence, even before a capital or a digit.
_MID_SENTENCE = frozenset(
    "ang bet bil bl.a ca d.v.s dir dnr dvs el enl ev ex exkl f.d f.n fig fr fr.o.m inkl jfr "
    "kap kl m.a.o mom mot nr p.g.a pga prop prot resp rskr s s.k sid skr st t.ex t.o.m tel tf "
    "jan feb febr apr aug sep sept okt nov dec".split()
)
# These are ordinary words as well, so they count as abbreviations only before a digit.
_ALSO_WORDS = frozenset({"bet", "bil", "el", "ex", "mot", "st"})
_END = re.compile(r"""[.!?…]+["”’')\]»]*(?=\s+(["”“„'(\[«»]?(?:[-–—]\s*)?(\w)))""")
_LIST_NUMBER = re.compile(r"\s*\d{1,2}")
_LONGEST_ABBREVIATION = 12


def sentence_spans(paragraph: str) -> list[tuple[int, int]]:
    """Return the start and end of each sentence, without the space around it."""
    cuts = [0]
    for match in _END.finditer(paragraph):
        if _ends_sentence(paragraph, cuts[-1], match):
            cuts.append(match.end())
    spans = []
    for start, end in zip(cuts, [*cuts[1:], len(paragraph)], strict=True):
        piece = paragraph[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def split_sentences(paragraph: str) -> list[str]:
    """Return the sentences of one paragraph."""
    return [paragraph[start:end] for start, end in sentence_spans(paragraph)]


def is_punctuated_sentence(text: str) -> bool:
    """Return whether `text` opens with a capital and closes with a full stop or the like."""
    return text.lstrip('"”(')[:1].isupper() and text.rstrip('"”)').endswith((".", "!", "?"))


def _ends_sentence(paragraph: str, start: int, match: re.Match[str]) -> bool:
    following = match[2]
    if following.islower():
        return False
    if match[0] != ".":
        return True
    if _LIST_NUMBER.fullmatch(paragraph, start, match.start()):
        return False
    before = paragraph[max(start, match.start() - _LONGEST_ABBREVIATION) : match.start()]
    word = re.split(r"[\s(]", before)[-1]
    if len(word) == 1 and word.isupper():
        return False
    if word.lower() in _ALSO_WORDS:
        return not following.isdigit()
    return word.lower() not in _MID_SENTENCE
