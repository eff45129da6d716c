"""Rows, and batches of anything."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

Row = dict[str, Any]
T = TypeVar("T")


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Yield lists of `size` items; the last may be shorter."""
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch
