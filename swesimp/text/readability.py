"""Readability measures that need no parse."""

from collections.abc import Iterable

from swesimp.text.normalise import words
from swesimp.text.sentences import split_sentences

LONG_WORD_LETTERS = 7


def readability(paragraphs: Iterable[str]) -> dict[str, float]:
    """Return counts, and Björnsson's LIX: words per sentence plus the percentage of long words."""
    split = (words(sentence) for paragraph in paragraphs for sentence in split_sentences(paragraph))
    sentences = [sentence for sentence in split if sentence]
    total = sum(map(len, sentences))
    long_words = sum(len(word) >= LONG_WORD_LETTERS for sentence in sentences for word in sentence)
    words_per_sentence = total / max(1, len(sentences))
    return {
        "sentences": len(sentences),
        "words": total,
        "long_words": long_words,
        "words_per_sentence": words_per_sentence,
        "lix": words_per_sentence + 100 * long_words / max(1, total),
    }
