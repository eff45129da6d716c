"""Where a command's text comes from, and where its result goes."""

import json
import sys
from pathlib import Path

from swesimp.errors import SwesimpError
from swesimp.storage.atomic import write_text
from swesimp.storage.textfile import decode, read_text


def read_input(text: str | None, path: Path | None, encoding: str) -> str:
    """Return the argument, the file's text, or else standard input."""
    if text is not None and path is not None:
        raise SwesimpError("Give TEXT or --input, not both.")
    if text is not None:
        return decode(text.encode(errors="surrogateescape"), "TEXT")
    content = (
        read_text(path, encoding)
        if path
        else decode(sys.stdin.buffer.read(), "The input", encoding)
    )
    if "\0" in content:
        raise SwesimpError(f"{path or 'The input'} is not plain text. Save it as UTF-8 text.")
    return content


def write_output(text: str, path: Path | None = None) -> None:
    """Write `text` in UTF-8, with a final line break, to a file or to standard output."""
    text += "" if not text or text.endswith(("\n", "\r")) else "\n"
    if path is None:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
        return
    try:
        write_text(path, text)
    except OSError as error:
        raise SwesimpError(f"Cannot write {path}: {error.strerror}. Name another file.") from error


def as_json(value: object) -> str:
    """Return `value` as JSON, with å, ä and ö as they are."""
    return json.dumps(value, ensure_ascii=False, indent=2)


def as_lines(values: dict[str, float]) -> str:
    """Return one name and number on each line."""
    return "\n".join(f"{name:<20}{round(value, 2):.10g}" for name, value in values.items())
