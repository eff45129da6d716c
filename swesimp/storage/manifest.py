"""The JSON file that says what a stored folder holds, and in which format."""

import hashlib
import json
from pathlib import Path
from typing import Any

from swesimp.errors import SwesimpError
from swesimp.storage.atomic import write_json

FORMAT_VERSION = 1
MANIFEST = "manifest.json"


def write_manifest(folder: Path, kind: str, **fields: object) -> None:
    """Mark `folder` as a finished `kind`, described by `fields`."""
    write_json(folder / MANIFEST, {"kind": kind, "format_version": FORMAT_VERSION, **fields})


def read_manifest(folder: Path, kind: str) -> dict[str, Any]:
    """Return the fields that were written for `folder`, which must be a `kind`."""
    path = folder / MANIFEST
    if not path.is_file():
        raise SwesimpError(
            f"No {kind} at {folder}. Check the path, or run `dvc repro` to build it."
        )
    try:
        fields: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
        found, version = fields.pop("kind"), int(fields.pop("format_version"))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SwesimpError(f"{path} is damaged. Restore it, or build {folder} again.") from error
    if found != kind:
        raise SwesimpError(f"{folder} is of the kind '{found}', not '{kind}'. Check the path.")
    if version > FORMAT_VERSION:
        raise SwesimpError(
            f"{folder} has format {version}, but this release reads up to {FORMAT_VERSION}. "
            "Upgrade swesimp."
        )
    return fields


def content_hash(*paths: Path) -> str:
    """Return one SHA-256 of the bytes of the given files, and of all files in given folders."""
    digest = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                with file.open("rb") as stream:
                    digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()
