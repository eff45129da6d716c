"""Files that are text themselves. Edits are spliced in, and every other character stays."""

import re
from collections.abc import Callable, Iterable, Iterator

from swesimp.documents.document import Document, Piece
from swesimp.text.edits import Edit, spliced

_EMPTIED = "\0"
# Markdown would show marks that have lost their text.
_EMPTIED_EMPHASIS = re.compile(r"(\*+|_+|~~)\0+\1")


class TextDocument(Document):
    """Plain text, which is written as UTF-8."""

    def __init__(self, source: str) -> None:
        self._pieces, self._starts, self.text = [Piece(source)], [0, len(source)], source

    def _write(self, edits: list[Edit], track_changes: bool) -> bytes:
        return spliced(self.text, edits).encode()


class MarkupDocument(Document):
    """Each piece's origin is its span in `source`."""

    def __init__(
        self, source: str, pieces: Iterable[Piece], escape: Callable[[str], str], encoding: str
    ) -> None:
        super().__init__(pieces)
        self._source, self._escape, self._encoding = source, escape, encoding

    def _write(self, edits: list[Edit], track_changes: bool) -> bytes:
        text = spliced(self._source, (part for edit in edits for part in self._in_source(edit)))
        text = _EMPTIED_EMPHASIS.sub("", text).replace(_EMPTIED, "")
        return text.encode(self._encoding, errors="xmlcharrefreplace")

    def _in_source(self, edit: Edit) -> Iterator[Edit]:
        """Yield one edit for each piece, so that the markup between them stays."""
        for number, part in self._by_piece(edit):
            start, end = self._offset(number, part.start), self._offset(number, part.end)
            yield Edit(start, end, self._escape(part.text.replace("\n", " ")) or _EMPTIED)

    def _offset(self, number: int, at: int) -> int:
        """A piece such as "&auml;" is shorter than its source, and changes whole."""
        start, end = self._pieces[number].origin
        return int(end if at == len(self._pieces[number].text) else start + at)
