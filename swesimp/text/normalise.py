"""One spelling for text that looks the same."""

import hashlib
import re
import unicodedata

QUOTE_MARKS = '"”“„»«'
CLOSING_QUOTE_MARKS = '"”“»«'
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff]")
_BREAKING_SPACE = re.compile("[^\\S\xa0\u2007\u202f]+")
_TYPOGRAPHY = {
    '"': "”“„‟«»″",
    "'": "’‘‚´`",
    "-": "‐‑‒–—―−",
    " ": "\xa0\u2007\u202f",
}
_TO_PLAIN = {mark: plain for plain, marks in _TYPOGRAPHY.items() for mark in marks}
_TYPOGRAPHIC = re.compile(f"[{''.join(_TO_PLAIN)}]")
_WORD = re.compile(r"[^\W_]+(?:[-:.'][^\W_]+)*")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def tidy(text: str) -> str:
    """Return `text` on one line, composed, without invisible characters. Typography stays."""
    return _BREAKING_SPACE.sub(" ", _composed(text)).strip()


def plain_typography(text: str) -> str:
    """Return `text` with ASCII quotes, dashes and spaces, character for character."""
    return _TYPOGRAPHIC.sub(lambda mark: _TO_PLAIN[mark[0]], text)


def normalise(text: str) -> str:
    """Return `text` as the models see it (Monsen and Jönsson, section 3.1.1)."""
    return " ".join(plain_typography(_composed(text)).split())


def words(text: str) -> list[str]:
    """Return the words of `text`. "EU:s", "t.ex" and "e-post" are one word each."""
    return _WORD.findall(text)


def stable_hash(text: str) -> int:
    """Return a 63-bit hash that is the same on every machine."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def sentence_key(sentence: str) -> int:
    """Return a hash that is blind to case, spacing and punctuation."""
    return stable_hash(_NOT_ALPHANUMERIC.sub("", sentence.casefold()))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
