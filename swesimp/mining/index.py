"""A FAISS index whose size follows the corpus."""

import math
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from swesimp.errors import SwesimpError
from swesimp.mining.settings import IndexSettings
from swesimp.mining.vectors import chunks
from swesimp.storage.manifest import read_manifest, write_manifest

_KIND = "index"
_FILE = "index.faiss"
_MIN_VECTORS_PER_CELL = 39
_PQ_CENTROIDS = 256


def index_factory(vectors: int, settings: IndexSettings) -> str:
    """Return FAISS's description of the index for that many vectors."""
    training = min(vectors, settings.max_training_vectors)
    if vectors < settings.flat_below or training < _PQ_CENTROIDS:
        return "Flat"
    cells = min(settings.max_cells, int(2 * math.sqrt(vectors)), training // _MIN_VECTORS_PER_CELL)
    return settings.factory.format(cells=cells)


def build_index(vectors: NDArray[Any], folder: Path, settings: IndexSettings) -> None:
    """Train an index on the first vectors, which are in random order, add all, and store it."""
    factory = index_factory(len(vectors), settings)
    try:
        index = faiss.index_factory(vectors.shape[1], factory)
    except RuntimeError as error:
        raise SwesimpError(
            f"FAISS cannot build '{factory}' for {vectors.shape[1]} dimensions. "
            "Correct index.factory."
        ) from error
    index = _to_gpu(index) if settings.gpu else index
    index.train(np.asarray(vectors[: settings.max_training_vectors], dtype=np.float32))
    for _, chunk in chunks(vectors):
        index.add(chunk)
    faiss.write_index(faiss.index_gpu_to_cpu(index) if settings.gpu else index, str(folder / _FILE))
    write_manifest(folder, _KIND, factory=factory, rows=len(vectors))


def load_index(folder: Path, probes: int, gpu: bool) -> Any:
    """Return the stored index, set to search `probes` cells."""
    factory = read_manifest(folder, _KIND)["factory"]
    index = faiss.read_index(str(folder / _FILE))
    # A wrapped index ignores its own `nprobe` attribute.
    if "IVF" in factory:
        faiss.ParameterSpace().set_index_parameter(index, "nprobe", probes)
    if "RFlat" in factory:
        faiss.ParameterSpace().set_index_parameter(index, "k_factor_rf", 3)
    return _to_gpu(index) if gpu else index


def _to_gpu(index: Any) -> Any:
    if not faiss.get_num_gpus():
        raise SwesimpError(
            "FAISS finds no GPU. Install the `gpu` extra, or set index.gpu to false."
        )
    return faiss.index_cpu_to_all_gpus(index)
