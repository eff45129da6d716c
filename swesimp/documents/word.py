"""The prose of a Word file. Word splits words across runs, so edits are mapped to each run."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from swesimp.documents.document import PARAGRAPH_END, Document, Piece
from swesimp.documents.word_package import Parts, read_parts, with_parts
from swesimp.documents.word_runs import RunWriter, local_name
from swesimp.text.edits import Edit

_TRACKED = ("ins", "del", "moveFrom", "moveTo")
_LOCKING = frozenset({*_TRACKED, "hyperlink", "fldSimple", "sdt", "oMath"})
_LOCKED_STYLE = re.compile("code|kod|verbatim|html-?(pre|fr)|blocktext|quot|citat", re.IGNORECASE)
_CHARACTERS = {"softHyphen": "\xad", "noBreakHyphen": "\u2011"}
_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n"}
_UNSEEN = frozenset({"rPr", "lastRenderedPageBreak", "lang", "noProof"})


class WordDocument(Document):
    """Each piece's origin is a child of a run."""

    def __init__(self, data: bytes, name: object) -> None:
        self._data, self._name = data, name
        self._read()

    def _read(self) -> None:
        self._parts: Parts = read_parts(self._data, self._name)
        roots = self._parts.values()
        super().__init__(piece for root in roots for piece in _pieces(root))
        tracked = (node for root in roots for node in root.iter(*(f"{{*}}{t}" for t in _TRACKED)))
        self.notices = ("tracked_changes",) * any(True for _ in tracked)

    def _write(self, edits: list[Edit], track_changes: bool) -> bytes:
        by_node: dict[Any, list[Edit]] = defaultdict(list)
        for edit in edits:
            for number, part in self._by_piece(edit):
                by_node[self._pieces[number].origin].append(part)
        writer = RunWriter(list(self._parts.values()), track_changes)
        for run in dict.fromkeys(node.getparent() for node in by_node):
            writer.rewrite(run, by_node)
        data = with_parts(self._data, self._parts)
        self._read()  # The runs have changed, and the document may be written again.
        return data


def _pieces(root: Any) -> Iterator[Piece]:
    fields = 0  # A field, such as a table of contents, may run over many paragraphs.
    for paragraph in root.iter("{*}p"):
        around = {local_name(node) for node in paragraph.iterancestors()}
        if paragraph.prefix != root.prefix or "Fallback" in around:
            continue
        is_kept = _has_locked_style(paragraph, "{*}pPr/{*}pStyle") or any(
            control.find(f"{{*}}sdtPr/{{*}}{name}") is not None
            for control in paragraph.iterancestors("{*}sdt")
            for name in ("lock", "dataBinding")
        )
        for run, parents in _runs(paragraph, frozenset()):
            style = frozenset(filter(None, map(_setting, run.iterfind("{*}rPr/*"))))
            is_locked = is_kept or bool(_LOCKING & parents) or _is_locked(run)
            is_shown = (
                parents.isdisjoint(("del", "moveFrom")) and run.find("{*}rPr/{*}vanish") is None
            )
            for node in run.iterchildren("*"):
                name = local_name(node)
                if name == "fldChar":
                    kind = next((v for k, v in node.items() if k.endswith("fldCharType")), "")
                    fields = max(0, fields + (kind == "begin") - (kind == "end"))
                text = node.text if name == "t" else (_CHARACTERS | _BREAKS).get(name, "")
                if name not in _UNSEEN and text is not None:
                    is_fixed = is_locked or fields > 0 or name in _BREAKS
                    seen = text * is_shown
                    yield Piece(seen, node, style, is_fixed, "tc" in around)
        yield PARAGRAPH_END


def _runs(parent: Any, parents: frozenset[str]) -> Iterator[tuple[Any, frozenset[str]]]:
    """Yield a paragraph's own runs, and not those of a text box in it."""
    for node in parent.iterchildren("*"):
        if local_name(node) == "r":
            yield node, parents
        elif local_name(node) != "p":
            yield from _runs(node, parents | {local_name(node)})


def _setting(node: Any) -> tuple[str, ...] | None:
    return None if local_name(node) in _UNSEEN else (node.tag, *node.values())


def _is_locked(run: Any) -> bool:
    is_tracked = run.find("{*}rPr/{*}rPrChange") is not None
    return is_tracked or _has_locked_style(run, "{*}rPr/{*}rStyle")


def _has_locked_style(node: Any, path: str) -> bool:
    return any(_LOCKED_STYLE.search(" ".join(style.values())) for style in node.iterfind(path))
