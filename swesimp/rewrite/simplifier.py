"""Simplifying a user's text: the model proposes, and the guard has the last word."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from swesimp.errors import SwesimpError
from swesimp.models.bundled import BUNDLED_MODEL
from swesimp.models.folder import load_model
from swesimp.rewrite.guard import objection
from swesimp.text.layout import in_typography_of, text_sentences
from swesimp.text.normalise import normalise
from swesimp.text.parse import parse
from swesimp.text.sentences import is_punctuated_sentence

Level = Literal["plain", "easy"]
_LENGTH = "tot_token_len"


@dataclass(frozen=True)
class Sentence:
    """One sentence of the input, where it stands there, and what it became."""

    start: int
    end: int
    source: str
    output: str


@dataclass(frozen=True)
class Simplification:
    """The new text, and its sentences beside the old ones."""

    text: str
    sentences: tuple[Sentence, ...]


class Simplifier:
    """Makes Swedish text easier to read, with the bundled model or the one in a folder."""

    def __init__(self, model: str | Path | None = None) -> None:
        self._model = load_model(Path(model or BUNDLED_MODEL))

    def simplify(
        self,
        text: str,
        *,
        level: Level = "plain",
        controls: Mapping[str, float] | None = None,
        lines: bool = False,
        bare: bool = False,
    ) -> Simplification:
        """Return `text` with simpler sentences. All that lies between them stays as it is.

        "plain" keeps all content. "easy" may drop details, and so may `controls`, which are ratios
        to the source that replace the model's defaults. `lines` keeps every line break. `bare`
        takes the model's likeliest output unchecked.
        """
        if level not in ("plain", "easy"):
            raise SwesimpError(f"Unknown level '{level}'. Choose plain or easy.")
        self._model.check_controls([controls or {}])
        spans = list(text_sentences(text, lines))
        normalised = [normalise(text[start:end]) for start, end in spans]
        sources = list(filter(is_punctuated_sentence, dict.fromkeys(normalised)))
        if bare:
            rewrites = dict(zip(sources, self._model.generate(sources, controls), strict=True))
        else:
            rewrites = self._guarded(sources, level, controls)
        sentences, pieces, at = [], [], 0
        for (start, end), source in zip(spans, normalised, strict=True):
            written, rewrite = text[start:end], rewrites.get(source) or source
            output = written if rewrite == source else in_typography_of(written, rewrite)
            sentences.append(Sentence(start, end, written, output))
            pieces += [text[at:start], output]
            at = end
        return Simplification("".join(pieces) + text[at:], tuple(sentences))

    def _guarded(
        self, sources: list[str], level: Level, controls: Mapping[str, float] | None
    ) -> dict[str, str]:
        """Return the likeliest output that passes, for each source that has a changed one."""
        same_length = {_LENGTH: 1.0} if _LENGTH in self._model.layout.attributes else {}
        defaults = self._model.default_controls
        may_cut = level == "easy" or bool(controls)
        attempts = (
            [controls]
            if controls
            else [defaults, same_length]
            if may_cut
            else [same_length, defaults]
        )
        docs = dict(zip(sources, parse(sources), strict=True))
        rewrites: dict[str, str] = {}
        for asked in attempts:
            left = [source for source in sources if source not in rewrites]
            for source, found in zip(left, self._model.candidates(left, asked), strict=True):
                likelier_than_copy = found[: found.index(source)] if source in found else found
                for doc in parse(likelier_than_copy):
                    if not objection(docs[source], doc, may_cut):
                        rewrites[source] = doc.text
                        break
        return rewrites
