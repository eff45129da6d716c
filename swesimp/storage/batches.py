"""Rows, and batches of anything."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import Any, TypeVar, cast

Row = dict[str, Any]
T = TypeVar("T")


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Yield lists of `size` items; the last may be shorter."""
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch


def listed(values: Iterable[T]) -> list[T]:
    """Return `values` as a list. One string or path is one value."""
    return [cast(T, values)] if isinstance(values, str | PurePath) else list(values)
