"""Rewriting the runs of a Word file, outright or as tracked changes."""

import copy
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from itertools import count, groupby
from operator import itemgetter
from typing import Any

from lxml import etree

from swesimp.text.edits import Edit

_AUTHOR = "swesimp"
_KEEP_SPACE = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}
_NOT_IN_A_RUN = re.compile("[\x00-\x1f\ufffe\uffff]")


def local_name(node: Any) -> str:
    """Return an element's name without its namespace."""
    return str(node.tag).rpartition("}")[2]


class RunWriter:
    """Replaces a run with runs of the same style: kept, deleted and inserted ones."""

    def __init__(self, roots: list[Any], track_changes: bool) -> None:
        self._w = f"{{{etree.QName(roots[0]).namespace}}}"
        self._track_changes = track_changes
        ids = (node.get(f"{self._w}id", "") for root in roots for node in root.iter("*"))
        self._ids = count(1 + max(map(int, filter(str.isdecimal, ids)), default=0))
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def rewrite(self, run: Any, edits: Mapping[Any, list[Edit]]) -> None:
        """Make the edits that belong to the children of `run`."""
        style = run.find(f"{self._w}rPr")
        children = [node for node in run if node is not style]
        parts = [part for node in children for part in self._parts(node, edits.get(node, []))]
        if not self._track_changes:
            parts = [("kept", node) for kind, node in parts if kind != "del"]
        for kind, group in groupby(parts, itemgetter(0)):
            new = run.makeelement(run.tag, run.attrib)
            new.extend([] if style is None else [copy.deepcopy(style)])
            new.extend(node for _, node in group)
            run.addprevious(new if kind == "kept" else self._tracked(kind, new))
        run.getparent().remove(run)

    def _parts(self, node: Any, edits: list[Edit]) -> Iterator[tuple[str, Any]]:
        if not edits:
            yield "kept", node
        elif local_name(node) != "t":  # A hyphen of its own.
            yield "del" if any(edit.start < edit.end for edit in edits) else "kept", node
            yield from self._text("ins", "".join(edit.text for edit in edits))
        else:
            at = 0
            for edit in edits:
                yield from self._text("kept", node.text[at : edit.start])
                yield from self._text("del", node.text[edit.start : edit.end])
                yield from self._text("ins", edit.text)
                at = edit.end
            yield from self._text("kept", node.text[at:])

    def _text(self, kind: str, text: str) -> Iterator[tuple[str, Any]]:
        if text:
            node = etree.Element(self._w + ("delText" if kind == "del" else "t"), _KEEP_SPACE)
            node.text = _NOT_IN_A_RUN.sub(" ", text) if kind == "ins" else text
            yield kind, node

    def _tracked(self, kind: str, run: Any) -> Any:
        marks = {"id": str(next(self._ids)), "author": _AUTHOR, "date": self._date}
        change = etree.Element(self._w + kind, {self._w + name: v for name, v in marks.items()})
        change.append(run)
        return change
