"""The whole simplifier, as an editor meets it."""

import subprocess
import sys
from functools import partial
from statistics import median

from swesimp.benchmarks.timing import timed, unseen_sentences
from swesimp.rewrite.simplifier import Simplifier
from swesimp.storage.memory import peak_megabytes

_SINGLES = 20
_COLD = "import sys, swesimp; swesimp.Simplifier().simplify(sys.argv[1])"


def bench_simplifying(quick: bool) -> dict[str, float]:
    """Return the time for a sentence and for a document, and how it grows with the length."""
    short = 20 if quick else 60
    sources = unseen_sentences(1 + _SINGLES + 11 * short)
    first, singles, rest = sources[0], sources[1 : 1 + _SINGLES], sources[1 + _SINGLES :]
    _, cold = timed(lambda: subprocess.run([sys.executable, "-c", _COLD, first], check=True))
    simplify = Simplifier().simplify
    simplify(first)
    # Every eleventh sentence makes the short document, so that both are equally hard.
    documents = rest[::11], [source for number, source in enumerate(rest) if number % 11]
    brief, long = (timed(partial(simplify, " ".join(document)))[1] for document in documents)
    return {
        "cold_start_seconds": cold,
        "sentence_milliseconds": 1000 * median(timed(partial(simplify, s))[1] for s in singles),
        "document_sentences_per_second": len(documents[1]) / long,
        "time_at_ten_times_the_length": long / brief,
        "peak_megabytes": peak_megabytes(),
    }
