"""Replacing the hard words of a user's text. Every other character stays as it is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from spacy.tokens import Doc

from swesimp.lexical.choosing import choices
from swesimp.lexical.protection import protected_tokens
from swesimp.text.facts import QUOTATION
from swesimp.lexical.systems import build_system
from swesimp.storage.batches import listed
from swesimp.text.edits import Edit, spliced
from swesimp.text.language import is_swedish
from swesimp.text.layout import normalised_with_spans, text_sentences
from swesimp.text.parse import parse



@dataclass(frozen=True)
class Alternative:
    """A substitute in the form that the sentence needs, and the sources that proposed it."""

    text: str
    sources: tuple[str, ...]


@dataclass(frozen=True)
class Word:
    """A hard word or phrase of the input. `level` runs from 1, the easiest, to 4."""

    start: int
    end: int
    text: str
    level: int
    replacement: str | None
    alternatives: tuple[Alternative, ...]
    explanation: str | None


@dataclass(frozen=True)
class WordSimplification:
    """The new text, and the hard words of the old one."""

    text: str
    words: tuple[Word, ...]


class WordSimplifier:
    """Replaces hard Swedish words. docs/words.md describes the arguments."""

    def __init__(
        self,
        *,
        lexicons: Iterable[str | Path] = (),
        protect: Iterable[str] = (),
        thesaurus: str | Path | None = None,
        masked_model: str | None = None,
        language_model: str | None = None,
        endpoint: str | None = None,
        system: Literal["swesimp", "lasbert", "lasgpt"] = "swesimp",
        embedder: str | None = None,
        classifier: str | Path | None = None,
    ) -> None:
        self._protect = listed(protect)
        self._system = build_system(
            system,
            [Path(file) for file in listed(lexicons)],
            Path(thesaurus) if thesaurus else None,
            masked_model,
            language_model,
            endpoint,
            embedder,
            Path(classifier) if classifier else None,
        )

    def simplify(self, text: str, *, lines: bool = False) -> WordSimplification:
        """Return `text` with easier words. With `lines`, no sentence runs over a line break."""
        bounds = list(text_sentences(text, lines))
        sentences = [normalised_with_spans(text[start:end]) for start, end in bounds]
        docs = parse(_readable(sentence) for sentence, _ in sentences)
        quoted = [match.span() for match in QUOTATION.finditer(text)]
        words, edits = [], []
        for (offset, _), (sentence, spans), doc in zip(bounds, sentences, docs, strict=True):
            origins = [(offset + start, offset + end) for start, end in spans]
            if not is_swedish(sentence):
                continue
            in_quotes = {t.i for t in doc if any(a < origins[t.idx][0] < b for a, b in quoted)}
            cased = str.upper if sentence.isupper() else str
            protected = protected_tokens(doc, self._protect) | in_quotes
            for finding, chosen in choices(self._system, doc, protected):
                first, last = finding.tokens[0], finding.tokens[-1]
                start, end = origins[first.idx][0], origins[last.idx + len(last) - 1][1]
                alternatives = tuple(Alternative(cased(o.text), o.sources) for o in finding.options)
                replacement = cased(chosen.text) if chosen else None
                shown = (finding.level, replacement, alternatives, finding.explanation)
                words.append(Word(start, end, text[start:end], *shown))
                for edit in chosen.edits if chosen else []:
                    edits += _in_input(edit._replace(text=cased(edit.text)), origins, text)
        return WordSimplification(spliced(text, edits), tuple(words))



def _readable(sentence: str) -> str:
    """The parser cannot read capitals throughout."""
    lowered = sentence.capitalize()
    return lowered if sentence.isupper() and len(lowered) == len(sentence) else sentence


def _in_input(edit: Edit, origins: list[tuple[int, int]], text: str) -> list[Edit]:
    """Return `edit` in the input's offsets. A line break within it moves to its end."""
    end = origins[edit.end - 1][1]
    start = origins[edit.start][0] if edit.start < edit.end else end
    breaks = re.findall(r"\r\n?|\n", text[start:end])
    if breaks and text[end : end + 1] == " ":
        return [Edit(start, end, edit.text), Edit(end, end + 1, breaks[0])]
    return [Edit(start, end, edit.text)]
