"""Pretraining, prefixes, training, decoding and model folders."""
