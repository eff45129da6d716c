"""Makes Swedish text easier to read.

The names in `__all__` and the `swesimp` command are the public interface. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from swesimp.errors import SwesimpError

if TYPE_CHECKING:
    from swesimp.lexical.word_simplifier import (
        Alternative,
        Word,
        WordSimplification,
        WordSimplifier,
    )
    from swesimp.rewrite.simplifier import Control, Sentence, Simplification, Simplifier

__all__ = [
    "Alternative",
    "Control", "Sentence",
    "Simplification",
    "Simplifier",
    "SwesimpError",
    "Word",
    "WordSimplification",
    "WordSimplifier",
]


def __getattr__(name: str) -> object:
    # PyTorch takes seconds to import, so it waits until a simplifier is asked for.
    if name not in __all__:
        raise AttributeError(f"module 'swesimp' has no attribute {name!r}")
    is_lexical = name.startswith(("Alternative", "Word"))
    module = "lexical.word_simplifier" if is_lexical else "rewrite.simplifier"
    return getattr(import_module(f"swesimp.{module}"), name)
