from collections import Counter

import faiss
import numpy as np
import pytest

from swesimp.mining.index import build_index, index_factory, load_index
from swesimp.mining.search import close_neighbours, mine_pairs
from swesimp.storage.shards import read_rows, write_shards

VECTORS = np.array([[0, 0], [0.5, 0], [2, 0], [2, 0.25]], dtype=np.float32)


@pytest.fixture
def index(params, tmp_path):
    build_index(VECTORS, tmp_path, params.index)
    return load_index(tmp_path, probes=1, gpu=False)


def test_distance_is_squared_and_density_ignores_padding(index, params):
    first = next(close_neighbours(VECTORS, index, params.mine, Counter()))
    density = 0.25 / np.mean([0.25, 4, 4.0625])
    assert first == pytest.approx(
        {"query": 0, "neighbour": 1, "distance": 0.25, "density": density}
    )


def test_each_pair_is_kept_once_and_near_copies_not_at_all(index, params, tmp_path):
    texts = ["Ansökan avslås.", "Du får nej.", "Vi ses i morgon.", "Vi ses imorgon."]
    write_shards(tmp_path / "sentences", ({"text": text} for text in texts))
    funnel = mine_pairs(VECTORS, index, tmp_path / "sentences", tmp_path / "out", params.mine)
    assert [[p["source"], p["target"]] for p in read_rows(tmp_path / "out")] == [texts[:2]]
    assert (funnel["duplicate"], funnel["near_copy"]) == (2, 1)


@pytest.mark.parametrize(
    ("vectors", "start"), [(500, "Flat"), (3900, "IVF100,"), (1_000_000, "IVF2000,")]
)
def test_the_index_grows_with_the_corpus(params, vectors, start):
    assert index_factory(vectors, params.index).startswith(start)


def test_probes_reach_an_index_inside_a_wrapper(params, tmp_path):
    settings = params.index.model_copy(update={"factory": "IVF{cells},PQ2x4fs,RFlat"})
    build_index(np.random.default_rng(0).normal(size=(1200, 4)), tmp_path, settings)
    index = load_index(tmp_path, probes=7, gpu=False)
    assert faiss.extract_index_ivf(index).nprobe == 7
