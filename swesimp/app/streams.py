"""Where a command's text comes from, and where its result goes."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path, PurePath

from swesimp.app import terminal
from swesimp.documents.document import Document
from swesimp.documents.files import FORMATS, UNREADABLE, open_document, read_document, read_file
from swesimp.errors import SwesimpError
from swesimp.storage.atomic import write_bytes


def read_input(text: str | None, path: Path | None, encoding: str, as_text: bool) -> Document:
    """Return the argument, the file, or else standard input. `as_text` ignores a file's ending."""
    if text is not None and path is not None:
        raise SwesimpError("Give TEXT or --input, not both.")
    if text is not None:
        is_file = os.path.isfile(text)  # noqa: PTH113 (Path.is_file fails on a long text)
        if is_file and PurePath(text).suffix.lower() in (*FORMATS, *UNREADABLE):
            raise SwesimpError(f"{text} is a file. Write --input before its name.")
        return read_document(text.encode(errors="surrogateescape"), "TEXT")
    if path is None:
        return read_document(sys.stdin.buffer.read(), "The input", encoding)
    if as_text:
        return read_document(read_file(path), str(path), encoding, "text")
    return open_document(path, encoding)


def documents_in(folder: Path) -> list[Path]:
    """Return the documents in and below `folder`, less hidden files and Word's lock files."""
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    found = [path for path in files if path.suffix.lower() in FORMATS]
    skipped = (path for path in files if path.suffix.lower() in UNREADABLE)
    terminal.tell(f"Skipped {path}, since its kind cannot be read." for path in skipped)
    if not found:
        raise SwesimpError(f"{folder} holds no file that ends in {', '.join(FORMATS)}.")
    return found


def check_apart(source: Path | None, target: Path | None) -> None:
    """Fail if writing `target` would overwrite `source`, or put results among its documents."""
    if source is None or target is None or not source.exists():
        return
    places = [target.resolve(), *target.resolve().parents]
    holds_source = source.is_dir() and source.resolve().is_relative_to(target.resolve())
    if holds_source or any(place.exists() and place.samefile(source) for place in places):
        raise SwesimpError(f"The input is never overwritten. Name an --output apart from {source}.")


def write_output(text: str, path: Path | None = None) -> None:
    """Write `text` in UTF-8, with a final line break, to a file or to standard output."""
    text += "" if not text or text.endswith(("\n", "\r")) else "\n"
    write_data(text.encode(), path)


def write_data(data: bytes, path: Path | None) -> None:
    """Write a whole file or none, or write to standard output."""
    if path is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        write_bytes(path, data)
    except OSError as error:
        raise SwesimpError(f"Cannot write {path}: {error.strerror}. Name another file.") from error


def as_json(value: object) -> str:
    """Return `value` as JSON, with å, ä and ö as they are."""
    return json.dumps(value, ensure_ascii=False, indent=2)


def as_lines(values: Mapping[str, float | None]) -> str:
    """Return one name and number on each line."""
    known = ((name, value) for name, value in values.items() if value is not None)
    return "\n".join(f"{name:<19} {round(value, 2):.10g}" for name, value in known)
