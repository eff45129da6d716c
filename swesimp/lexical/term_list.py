"""A user's list of terms that must stay."""

import re

from swesimp.errors import SwesimpError
from swesimp.storage.textfile import split_lines, table_rows
from swesimp.text.normalise import normalise

_HEADERS = ("term", "termer", "terms", "ord", "word")


def read_terms(text: str, name: object) -> list[str]:
    """Return the terms in a table's column `term`, or else one from each line."""
    lines = split_lines(text)
    cells = {cell.strip(' "').lower() for line in lines for cell in re.split("[\t;,]", line)}
    if header := next((header for header in _HEADERS if header in cells), None):
        return [normalise(row[header]) for row in table_rows(text, name, [header])]
    terms = [normalise(line.strip("\t;, ")).strip('"') for line in lines]
    if any(re.search("[\t;]", line.strip("\t;, ")) for line in lines):
        raise SwesimpError(f"{name} has several columns. Name the one with the terms `term`.")
    return list(filter(None, terms))
