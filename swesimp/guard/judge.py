"""A second opinion on freely written rewrites, from a model trained on textual entailment."""

from functools import cached_property
from typing import Any, NamedTuple

from swesimp.errors import SwesimpError

DEFAULT_JUDGE = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
_MAX_TOKENS = 512


class Opinion(NamedTuple):
    """How likely it is that the output follows from the source, and the source from the output."""

    nothing_added: float
    nothing_lost: float


class Judge:
    """The model loads when the first rewrite needs it."""

    def __init__(self, name: str = DEFAULT_JUDGE) -> None:
        self._name = name

    def opinion(self, source: str, output: str) -> Opinion:
        """Return the model's opinion. It vouches for nothing that is too long for it to read."""
        import torch

        tokenizer, model, label = self._loaded
        inputs = tokenizer([source, output], [output, source], padding=True, return_tensors="pt")
        if inputs.input_ids.shape[1] > _MAX_TOKENS:
            return Opinion(0, 0)
        with torch.inference_mode():
            return Opinion(*model(**inputs).logits.softmax(-1)[:, label].tolist())

    @cached_property
    def _loaded(self) -> tuple[Any, Any, int]:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        from swesimp.models.pretrained import load_pretrained

        try:
            tokenizer = load_pretrained(AutoTokenizer, self._name)
            model = load_pretrained(
                AutoModelForSequenceClassification, self._name, dtype=torch.float32
            )
        except SwesimpError as error:
            raise SwesimpError(f"{error} With `--judge none`, the rules alone check.") from error
        labels = {name.lower(): number for number, name in model.config.id2label.items()}
        if "entailment" not in labels:
            raise SwesimpError(f"'{self._name}' has no label 'entailment'. Name an NLI model.")
        return tokenizer, model, labels["entailment"]
