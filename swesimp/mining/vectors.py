"""A folder of memory-mapped sentence vectors."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swesimp.storage.manifest import read_manifest, write_manifest

_KIND = "vectors"
_FILE = "vectors.npy"
_CHUNK = 50_000


def create_vectors(folder: Path, rows: int, dimensions: int) -> np.memmap[Any, Any]:
    """Return a writable matrix. Half precision halves the disk and barely moves distances."""
    write_manifest(folder, _KIND, rows=rows, dimensions=dimensions)
    return np.lib.format.open_memmap(folder / _FILE, "w+", np.float16, (rows, dimensions))


def open_vectors(folder: Path) -> NDArray[np.float16]:
    """Return the stored matrix without reading it into memory."""
    read_manifest(folder, _KIND)
    vectors: NDArray[np.float16] = np.load(folder / _FILE, mmap_mode="r")
    return vectors


def chunks(vectors: NDArray[Any]) -> Iterator[tuple[int, NDArray[np.float32]]]:
    """Yield each chunk's first row number, and its rows in the precision that FAISS takes."""
    for start in range(0, len(vectors), _CHUNK):
        yield start, np.asarray(vectors[start : start + _CHUNK], dtype=np.float32)
