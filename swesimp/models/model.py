"""A trained model, and decoding with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import torch

from swesimp.errors import SwesimpError
from swesimp.models.attention import using
from swesimp.models.base import Base
from swesimp.models.known_words import KnownWordsOnly, Speller
from swesimp.models.prefixes import Controls, PrefixLayout, Tables, look_up
from swesimp.models.settings import DecodingSettings
from swesimp.storage.batches import batched


@dataclass
class Model:
    """A base, its prefixes if it has any, and how it decodes."""

    base: Base
    layout: PrefixLayout
    decoding: DecodingSettings
    added_words: list[str]
    tables: Tables = field(default_factory=dict)
    default_controls: dict[str, float] = field(default_factory=dict)

    def generate(
        self,
        sources: Sequence[str],
        controls: Controls | Sequence[Controls] | None = None,
        beams: int | None = None,
    ) -> list[str]:
        """Return the likeliest output for each source."""
        return [found[0] for found in self.candidates(sources, controls, beams)]

    def candidates(
        self,
        sources: Sequence[str],
        controls: Controls | Sequence[Controls] | None = None,
        beams: int | None = None,
    ) -> list[list[str]]:
        """Return one output for each beam, the likeliest first.

        `controls` holds for all sources, or is a list with one entry for each. A source that is
        too long for the model comes back as it is, since the model would cut it off.
        """
        controls = self.default_controls if controls is None else controls
        asked = controls if isinstance(controls, Sequence) else [controls] * len(sources)
        self.check_controls(asked)
        encoded = self.base.encode(sources) if sources else []
        fitting = [n for n, ids in enumerate(encoded) if len(ids) <= self._max_new_tokens]
        results = [[source] for source in sources]
        for batch in batched(
            sorted(fitting, key=lambda n: len(encoded[n])), self.decoding.batch_size
        ):
            outputs = self._decode(
                [sources[n] for n in batch], [asked[n] for n in batch], beams or self.decoding.beams
            )
            for n, found in zip(batch, outputs, strict=True):
                results[n] = found
        return results

    def check_controls(self, asked: Sequence[Controls]) -> None:
        """Fail unless the model has these controls, and their values are in range."""
        for name, value in {item for controls in asked for item in controls.items()}:
            if name not in self.layout.attributes:
                known = ", ".join(self.layout.attributes) or "none"
                raise SwesimpError(f"The model has no control '{name}'. Its controls: {known}.")
            if not 0 <= value <= self.layout.bins.cap:
                raise SwesimpError(
                    f"Give {name} a ratio from 0 to {self.layout.bins.cap:g}, not {value}."
                )

    @property
    def _max_new_tokens(self) -> int:
        return min(self.decoding.max_new_tokens, self.base.max_tokens - 1)

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self.base.tokenizer, self.added_words)

    @torch.no_grad()
    def _decode(self, sources: list[str], controls: list[Controls], beams: int) -> list[list[str]]:
        network, settings, first = self.base.network.eval(), self.decoding, self.base.first_token
        inputs = self.base.inputs(self.base.encode(sources))
        processors = []
        if settings.known_words_only:
            processors.append(KnownWordsOnly(self._speller, sources, 1 if first is None else 2))
        with using(look_up(self.tables, self.layout.rows(controls))):
            ids = network.generate(
                **{name: value.to(network.device) for name, value in inputs.items()},
                **(
                    {"length_penalty": settings.length_penalty, "early_stopping": True}
                    if beams > 1
                    else {}
                ),
                num_beams=beams,
                num_return_sequences=beams,
                do_sample=False,
                min_new_tokens=settings.min_new_tokens,
                # A model that starts to repeat itself should not hold up its batch.
                max_new_tokens=min(self._max_new_tokens, 2 * inputs["input_ids"].shape[1] + 4),
                no_repeat_ngram_size=settings.no_repeat_ngram_size,
                forced_bos_token_id=first,
                logits_processor=processors,
            )
        texts = self.base.tokenizer.batch_decode(ids, skip_special_tokens=True)
        return list(batched((text.strip() for text in texts), beams))
