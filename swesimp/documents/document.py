"""A file as one text, in pieces that know where they came from."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from swesimp.documents.limits import DocumentError
from swesimp.errors import SwesimpError
from swesimp.text.edits import Edit


@dataclass(frozen=True, slots=True)
class Piece:
    """Text in one style. With no text it is an anchor, such as a tag, an image or a note."""

    text: str
    origin: Any = None
    style: Hashable = None
    is_locked: bool = False
    is_in_table: bool = False


PARAGRAPH_END = Piece("\n\n", is_locked=True)


class Document(ABC):
    """The prose of a file. `notices` names what its writer should know: "tracked_changes"."""

    notices: tuple[str, ...] = ()

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self._pieces: list[Piece] = []
        has_text = False
        for piece in pieces:
            if has_text or (piece.text.strip() and piece is not PARAGRAPH_END):
                self._pieces.append(piece)
                has_text = piece is not PARAGRAPH_END
        self._starts = list(accumulate((len(piece.text) for piece in self._pieces), initial=0))
        self.text = "".join(piece.text for piece in self._pieces)

    def takes(self, edits: Sequence[Edit], moves_words: bool, is_prose: bool) -> bool:
        """Return whether the edits can be made without harm to anything but the prose."""
        touched = [self._pieces[number] for edit in edits for number in self._touched(edit)]
        if not all(map(self._is_open, edits)) or not all(piece.text for piece in touched):
            return False
        if not is_prose and any(piece.is_in_table for piece in touched):
            return False
        # A word that moves would leave its style and its footnote behind.
        is_plain = len({piece.style for piece in touched}) == 1
        return not moves_words or (is_plain and not any(map(self._ends_at_anchor, edits)))

    def edited(self, edits: Iterable[Edit], track_changes: bool = False) -> bytes:
        """Return the file with the edits made. `track_changes` is for Word files."""
        ordered = sorted(edits)
        is_inside = all(0 <= edit.start <= edit.end <= len(self.text) for edit in ordered)
        if not is_inside or any(one.end > other.start for one, other in pairwise(ordered)):
            raise SwesimpError("The edits overlap, or lie outside the document's text.")
        for edit in ordered:
            if not self._is_open(edit):
                raise DocumentError("locked", self.text[max(0, edit.start - 20) : edit.end + 20])
        return self._write(ordered, track_changes)

    @abstractmethod
    def _write(self, edits: list[Edit], track_changes: bool) -> bytes: ...

    def _touched(self, edit: Edit) -> range:
        """Return the numbers of the pieces that change. New text joins the text before it."""
        start = edit.start
        before = bisect_right(self._starts, start - 1) - 1
        if start == edit.end and start and not self._pieces[before].is_locked:
            start -= 1
        last = bisect_left(self._starts, max(edit.end, start + 1))
        return range(bisect_right(self._starts, start) - 1, min(last, len(self._pieces)))

    def _by_piece(self, edit: Edit) -> Iterator[tuple[int, Edit]]:
        """Yield each piece's part of `edit`, in its own offsets. The first gets the new text."""
        numbers = [number for number in self._touched(edit) if self._pieces[number].text]
        for number in numbers:
            offset, length = self._starts[number], len(self._pieces[number].text)
            start, end = max(0, edit.start - offset), min(length, edit.end - offset)
            yield number, Edit(start, end, edit.text * (number == numbers[0]))

    def _is_open(self, edit: Edit) -> bool:
        touched = [self._pieces[number] for number in self._touched(edit)]
        return bool(touched) and not any(piece.text and piece.is_locked for piece in touched)

    def _ends_at_anchor(self, edit: Edit) -> bool:
        starts_there = bisect_right(self._starts, edit.end) - bisect_left(self._starts, edit.end)
        return starts_there > 1 and self.text[edit.start : edit.end][-1:].isalnum()
