"""Makes Swedish text easier to read.

The names in `__all__` and the `swesimp` command are the public interface. All else may change.
"""

from typing import TYPE_CHECKING

from swesimp.errors import SwesimpError

if TYPE_CHECKING:
    from swesimp.rewrite.simplifier import Sentence, Simplification, Simplifier

__all__ = ["Sentence", "Simplification", "Simplifier", "SwesimpError"]


def __getattr__(name: str) -> object:
    # PyTorch takes seconds to import, so it waits until a simplifier is asked for.
    if name not in __all__:
        raise AttributeError(f"module 'swesimp' has no attribute {name!r}")
    from swesimp.rewrite import simplifier

    return getattr(simplifier, name)
