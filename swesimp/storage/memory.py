"""How much memory this process has used."""

import resource
import sys


def peak_megabytes() -> int:
    """Return the peak resident size, which macOS counts in bytes and Linux in kilobytes."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)
