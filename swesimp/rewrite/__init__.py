"""Edits on the parse, the guard and the simplifier."""
