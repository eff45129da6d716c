"""Finding the sentences in a user's text, and putting rewrites back in its typography."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from swesimp.text.normalise import normalise, plain_typography, tidy
from swesimp.text.sentences import sentence_spans

_LINE = r"[^\r\n\t\v\f\x85\u2028\u2029]+"
# A line that stops without punctuation and goes on in lower case was only wrapped.
_WRAPPED_LINES = re.compile(
    rf"{_LINE}(?:(?<![.!?:;])(?:\r\n?|\n) *(?!\w[.)] )(?=[a-zåäö]){_LINE})*"
)
_LIST_MARKER = re.compile(r"\s*(?:(?:[-–—•*·>]|#+|\(?\w{1,2}[.)])\s+)?")


def text_sentences(text: str, by_line: bool) -> Iterator[tuple[int, int]]:
    """Yield the span of each sentence, less list markers. With `by_line`, none crosses a line."""
    for block in re.finditer(_LINE if by_line else _WRAPPED_LINES, text):
        marker = _LIST_MARKER.match(block[0])
        offset = block.start() + (marker.end() if marker else 0)
        for start, end in sentence_spans(text[offset : block.end()]):
            yield offset + start, offset + end


def normalised_with_spans(text: str) -> tuple[str, list[tuple[int, int]]]:
    """Return `text` normalised, and for each of its characters the span that it came from."""
    characters: list[str] = []
    spans = []
    for match in re.finditer(r"\s+|.[\u0300-\u036f]*", text):
        piece = " " * (characters[-1:] != [" "]) if match[0].isspace() else normalise(match[0])
        characters += piece
        spans += [match.span()] * len(piece)
    return "".join(characters), spans


def in_typography_of(source: str, output: str) -> str:
    """Return `output` with the quotes, dashes and hard spaces that `source` has there."""
    source = tidy(source)
    return "".join(
        source[block.src_start : block.src_end]
        if block.tag == "equal"
        else output[block.dest_start : block.dest_end]
        for block in Levenshtein.opcodes(plain_typography(source), output)
    )
