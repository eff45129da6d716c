"""The prose of an HTML page."""

import codecs
import re
from functools import partial
from html import escape, unescape
from html.parser import HTMLParser

from swesimp.documents.document import PARAGRAPH_END, Piece
from swesimp.documents.markup import MarkupDocument

# Their text is read as part of the sentence, and stays as it is.
LOCKED_TAGS = frozenset("a abbr blockquote cite code del ins kbd q samp time var".split())
_SKIPPED = frozenset("math pre script select style svg template textarea title".split())
_INLINE = LOCKED_TAGS - {"blockquote"} | frozenset(
    "b em font i img mark s small span strong sub sup u wbr".split()
)
_VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())
# A browser needs no end tag for these: the next one closes the last.
_UNCLOSED = frozenset("dd dt li p td th tr".split())
_REFERENCE = re.compile(r"(&#?\w+;)")


def read_html(source: str, encoding: str, has_mark: bool) -> MarkupDocument:
    """Return the page. It keeps its encoding and byte-order mark, which a browser goes by."""
    reader = _Reader(source)
    reader.feed(source)
    reader.close()
    encoding = "utf-8-sig" if has_mark and codecs.lookup(encoding).name == "utf-8" else encoding
    if source.isascii() and not has_mark and encoding == "utf-8" and "utf-8" not in source.lower():
        encoding = "ascii"  # It may declare any encoding, so å, ä and ö become references.
    return MarkupDocument(source, reader.pieces, partial(escape, quote=False), encoding)


class _Reader(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._source = source
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        self._open: list[str] = []
        self._text_start: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._mark(tag)
        if tag not in _VOID | _UNCLOSED:
            self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        self._mark(tag)
        while tag in self._open and self._open.pop() != tag:
            pass

    def handle_data(self, data: str) -> None:
        if self._text_start is None:
            self._text_start = self._offset()

    def handle_comment(self, data: str) -> None:
        self._mark("span")

    handle_pi = unknown_decl = handle_comment

    def handle_decl(self, decl: str) -> None:
        self._mark("span")

    def close(self) -> None:
        super().close()
        self._add_text(len(self._source))

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _mark(self, tag: str) -> None:
        self._add_text(self._offset())
        self.pieces.append(Piece("") if tag in _INLINE else PARAGRAPH_END)

    def _add_text(self, end: int) -> None:
        at, self._text_start = self._text_start, None
        if at is None or not _SKIPPED.isdisjoint(self._open):
            return
        how = (tuple(self._open), not LOCKED_TAGS.isdisjoint(self._open), "table" in self._open)
        for part in filter(None, re.split(r"(&#?\w+;|[ \t\r\n\f]+)", self._source[at:end])):
            text = unescape(part) if _REFERENCE.fullmatch(part) else part.strip(" \t\r\n\f") or " "
            self.pieces.append(Piece(text, (at, at + len(part)), *how))
            at += len(part)
