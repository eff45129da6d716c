"""Decoding that spells only the source's words and those that the model learnt to add."""

import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from transformers import LogitsProcessor

from swesimp.storage.batches import Row

_MIN_TIMES_ADDED = 3
_MAX_ADDED_WORDS = 3000
_WORD_END = -1
# From the tokens of a word so far to those that may follow.
_Trie = dict[tuple[int, ...], set[int]]


def added_words(pairs: Iterable[Row]) -> list[str]:
    """Return the lower-case words that targets often have and their sources lack."""
    counts = Counter(
        word
        for pair in pairs
        for word in sorted(_bare_words(pair["target"]) - _bare_words(pair["source"].lower()))
        if word.isalpha() and (word.islower() or pair["target"].startswith(word))
    )
    common = counts.most_common(_MAX_ADDED_WORDS)
    return sorted({word.lower() for word, count in common if count >= _MIN_TIMES_ADDED})


class Speller:
    """The token sequences of whole words."""

    def __init__(self, tokenizer: Any, added: Iterable[str]) -> None:
        self.tokenizer = tokenizer
        self.added = self.trie(added)
        pieces = tokenizer.get_vocab().items()
        self.word_starts = {number for piece, number in pieces if piece[0] in "Ġ▁"}

    def trie(self, words: Iterable[str]) -> _Trie:
        """Return the spellings of `words`, also as they would open or close a sentence."""
        spellings = {
            f" {cased}{ending}"
            for word in words
            for stem in (word, word.rstrip(".,;:"), word.strip(string.punctuation) or word)
            for cased in (stem, stem[:1].upper() + stem[1:])
            for ending in ("", ".", ",", "?", "!")
            if stem
        }
        trie: _Trie = defaultdict(set)
        if spellings:
            options = {"add_special_tokens": False, "split_special_tokens": True}
            for ids in self.tokenizer(list(spellings), **options)["input_ids"]:
                for at, token in enumerate([*ids, _WORD_END]):
                    trie[tuple(ids[:at])].add(token)
        return dict(trie)


class KnownWordsOnly(LogitsProcessor):
    """Rules out every token that would spell an unknown word, for one batch of sources."""

    def __init__(self, speller: Speller, sources: Sequence[str], opening_tokens: int) -> None:
        self._speller = speller
        self._opening_tokens = opening_tokens
        self._tries = [
            speller.trie([*source.split(), *(source[:1].lower() + source[1:]).split()[:1]])
            for source in sources
        ]
        end = speller.tokenizer.eos_token_id
        self._between_words = [
            torch.tensor([end, *trie.get((), ()), *speller.added.get((), ())])
            for trie in self._tries
        ]

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        if input_ids.shape[1] < self._opening_tokens:
            return scores
        allowed = torch.zeros(scores.shape, dtype=torch.bool)
        beams = len(input_ids) // len(self._tries)
        rows: list[int] = []
        columns: list[int] = []
        for row, ids in enumerate(input_ids[:, self._opening_tokens :].tolist()):
            word, source = self._last_word(ids), row // beams
            following = {*self._tries[source].get(word, ()), *self._speller.added.get(word, ())}
            if _WORD_END in following or not word or not following:
                allowed[row, self._between_words[source]] = True
            following.discard(_WORD_END)
            rows += [row] * len(following)
            columns += following
        allowed[rows, columns] = True
        return scores.masked_fill(~allowed.to(scores.device), -torch.inf)

    def _last_word(self, ids: list[int]) -> tuple[int, ...]:
        starts = (at for at in reversed(range(len(ids))) if ids[at] in self._speller.word_starts)
        return tuple(ids[next(starts, 0) :])


def _bare_words(text: str) -> set[str]:
    return {word.strip(string.punctuation) for word in text.split()}
