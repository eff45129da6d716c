"""Whether a candidate may replace its source. docs/rewriting.md lists the checks."""
