"""Fast sentence embedders distilled from a teacher (Monsen and Jönsson, section 3.1.2)."""

import copy
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Dense, Normalize, StaticEmbedding
from sentence_transformers.util import batch_to_device
from sklearn.decomposition import PCA
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, trainers
from tqdm import tqdm
from transformers import get_linear_schedule_with_warmup

from swesimp.errors import SwesimpError
from swesimp.mining.embedding import embed, load_embedder
from swesimp.mining.settings import LayerStudentSettings, StaticStudentSettings, StudentTraining
from swesimp.storage.batches import batched

_PCA_SENTENCES = 20_000
_SORTED_BATCHES = 50
# The smooth inverse frequency of Arora et al. (2017): common tokens count for less.
_SIF = 1e-3


def distill_layers(
    teacher: SentenceTransformer,
    texts: Sequence[str],
    targets: NDArray[np.float32],
    settings: LayerStudentSettings,
    dimensions: int,
) -> SentenceTransformer:
    """Return the paper's student: a few layers fitted to the teacher's `targets`, then PCA."""
    student = load_embedder(settings.start_from) if settings.start_from else copy.deepcopy(teacher)
    network: Any = student[0].auto_model
    layers = network.encoder.layer
    if max(settings.keep_layers) >= len(layers):
        raise SwesimpError(f"The model has {len(layers)} layers. Lower distill.layers.keep_layers.")
    network.encoder.layer = torch.nn.ModuleList(layers[n] for n in settings.keep_layers)
    network.config.num_hidden_layers = len(settings.keep_layers)
    # A multilingual token table is most of the weights, and updating it is most of the time.
    network.embeddings.word_embeddings.requires_grad_(False)
    _imitate(student, texts, targets, settings)
    pca = _fit_pca(
        embed(student, texts[: min(settings.sentences, _PCA_SENTENCES)], unit=False), dimensions
    )
    projection = Dense(
        pca.n_features_in_,
        dimensions,
        activation_function=torch.nn.Identity(),
        init_weight=torch.tensor(pca.components_),
        init_bias=torch.tensor(-pca.components_ @ pca.mean_),
    )
    student.append(projection.to(student.device))
    return student


def distill_static(
    teacher: SentenceTransformer,
    texts: Sequence[str],
    targets: NDArray[np.float32],
    settings: StaticStudentSettings,
    dimensions: int,
) -> SentenceTransformer:
    """Return a table of Swedish subwords whose mean imitates the teacher.

    All `texts` shape the vocabulary. The first of them have the teacher's vectors in `targets`.
    """
    tokenizer = _train_tokenizer(texts, settings.vocabulary_size)
    tokens = [str(tokenizer.id_to_token(n)).lstrip("▁") for n in range(tokenizer.get_vocab_size())]
    counts = np.ones(len(tokens))
    for batch in batched(texts, 10_000):
        np.add.at(counts, [n for encoded in tokenizer.encode_batch(batch) for n in encoded.ids], 1)
    pca = _fit_pca(targets[:_PCA_SENTENCES], dimensions)
    table = embed(teacher, tokens, batch_size=256, unit=False) @ pca.components_.T
    table -= np.average(table, axis=0, weights=counts)
    table *= (_SIF / (_SIF + counts / counts.sum()))[:, None] / table.std()
    student = SentenceTransformer(modules=[StaticEmbedding(tokenizer, table), Normalize()])
    reduced = pca.transform(targets)
    _imitate(student, texts, reduced / np.linalg.norm(reduced, axis=1, keepdims=True), settings)
    return student


def _fit_pca(vectors: NDArray[np.float32], dimensions: int) -> PCA:
    if dimensions > min(vectors.shape):
        raise SwesimpError(
            f"PCA to {dimensions} dimensions needs more than {len(vectors)} vectors of "
            f"{vectors.shape[1]}. Add reference text, or lower distill.dimensions."
        )
    return PCA(dimensions, svd_solver="full").fit(vectors)


def _train_tokenizer(texts: Sequence[str], size: int) -> Tokenizer:
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Whitespace(), pre_tokenizers.Metaspace()]
    )
    tokenizer.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=size, show_progress=False))
    return tokenizer


def _imitate(
    student: SentenceTransformer,
    texts: Sequence[str],
    targets: NDArray[np.float32],
    settings: StudentTraining,
) -> None:
    """Minimise the mean squared error between the student's vectors and `targets`."""
    rows = range(min(settings.sentences, len(targets)))
    batches = [
        batch
        for window in batched(rows, settings.batch_size * _SORTED_BATCHES)
        for batch in batched(sorted(window, key=lambda row: len(texts[row])), settings.batch_size)
    ] * settings.epochs
    random.Random(torch.initial_seed()).shuffle(batches)
    trained = [parameter for parameter in student.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, settings.learning_rate, weight_decay=0, fused=True)
    scheduler = get_linear_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
    student.train()
    for batch in tqdm(batches, "Distilling", mininterval=5):
        features = batch_to_device(
            student.preprocess([texts[row] for row in batch]), student.device
        )
        wanted = torch.from_numpy(targets[batch]).to(student.device)
        loss = torch.nn.functional.mse_loss(student(features)["sentence_embedding"], wanted)
        torch.autograd.backward(loss)
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
    student.eval()
