"""Files that are text themselves. Edits are spliced in, and every other character stays."""

from collections.abc import Callable, Iterable

from swesimp.documents.document import Document, Piece
from swesimp.text.edits import Edit, spliced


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
        text = spliced(self._source, map(self._in_source, edits))
        return text.encode(self._encoding, errors="xmlcharrefreplace")

    def _in_source(self, edit: Edit) -> Edit:
        touched = self._touched(edit)
        start, end = self._offset(touched[0], edit.start), self._offset(touched[-1], edit.end)
        return Edit(start, end, self._escape(" ".join(edit.text.split("\n"))))

    def _offset(self, number: int, at: int) -> int:
        """A piece such as "&auml;" is shorter than its source, and changes whole."""
        start, end = self._pieces[number].origin
        return int(end if at == self._starts[number + 1] else start + at - self._starts[number])
