"""Normalising, sentences, the parse, features, readability and facts."""
