"""Downloads, manifests, shards and atomic writes."""
