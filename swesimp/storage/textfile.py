"""Text files and tables that users supply."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from swesimp.errors import SwesimpError


class EncodingError(SwesimpError):
    """Bytes that are not text in the encoding that was named."""


def decode(data: bytes, name: object, encoding: str = "utf-8") -> str:
    """Return `data` as text without a byte-order mark. `name` is for the error message."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise SwesimpError(f"Unknown encoding '{encoding}'. Try cp1252 or utf-16.") from error
    except UnicodeError as error:
        raise EncodingError(f"{name} is not {encoding.upper()} text. Save it as UTF-8.") from error


def read_text(path: Path, encoding: str = "utf-8") -> str:
    """Return the text of the file at `path`."""
    try:
        return decode(path.read_bytes(), path, encoding)
    except OSError as error:
        raise SwesimpError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def split_lines(text: str) -> list[str]:
    """Return the lines of `text`. Unlike `str.splitlines`, only CR and LF end a line."""
    return [line.rstrip("\n") for line in io.StringIO(text, newline=None)]


def read_table(path: Path, required: Sequence[str]) -> list[dict[str, str]]:
    """Return the rows of the table in a file."""
    return table_rows(read_text(path), path, required)


def table_rows(text: str, path: object, required: Sequence[str]) -> list[dict[str, str]]:
    """Return the rows below the first line that names all `required` columns.

    Tabs, semicolons or commas part the cells. Column names come back in lower case. Empty rows
    and titles above the header are skipped.
    """
    lines = split_lines(text)
    for number, line in enumerate(lines):
        for delimiter in "\t;,":
            header = [name.strip().lower() for name in _cells([line], delimiter)[0]]
            if set(required) <= set(header):
                rows = enumerate(_cells(lines[number + 1 :], delimiter), number + 2)
                return [
                    _row(header, cells, required, f"{path}, row {row_number},")
                    for row_number, cells in rows
                    if any(cell.strip() for cell in cells)
                ]
    raise SwesimpError(f"{path} needs a header row with the columns {', '.join(required)}.")


def _cells(lines: list[str], delimiter: str) -> list[list[str]]:
    if delimiter != "\t":
        return list(csv.reader((line + "\n" for line in lines), delimiter=delimiter)) or [[]]
    return [[_unquote(cell) for cell in line.split("\t")] for line in lines]


def _unquote(cell: str) -> str:
    # Test sets are TSV without quoting, but a spreadsheet quotes some cells when it saves one.
    inner = cell[1:-1]
    quoted = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if quoted else cell


def _row(
    header: list[str], cells: list[str], required: Sequence[str], place: str
) -> dict[str, str]:
    if any(cell.strip() for cell in cells[len(header) :]):
        raise SwesimpError(f"{place} has more cells than the header. Remove the stray separator.")
    row = {name: cell.strip() for name, cell in zip(header, cells, strict=False)}
    for name in required:
        if not row.get(name):
            raise SwesimpError(f"{place} has no {name}. Fill it in, or remove the row.")
    return row
