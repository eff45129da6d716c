"""Downloads that resume and show progress."""

from http import HTTPStatus
from pathlib import Path

import requests
from tqdm import tqdm

from swesimp.errors import SwesimpError
from swesimp.storage.manifest import MANIFEST, read_manifest, write_manifest

_KIND = "downloads"
_CHUNK_BYTES = 1 << 16
_TIMEOUT_SECONDS = 60


def download_all(files: dict[str, str], folder: Path) -> None:
    """Make `folder` hold each name in `files`, fetched from its URL. Finished files are kept."""
    held = read_manifest(folder, _KIND)["files"] if (folder / MANIFEST).exists() else {}
    for name in [name for name, url in held.items() if files.get(name) != url]:
        (folder / name).unlink(missing_ok=True)
        del held[name]
    write_manifest(folder, _KIND, files=held)
    for name, url in files.items():
        if name not in held or not (folder / name).exists():
            download(url, folder / name)
            held[name] = url
            write_manifest(folder, _KIND, files=held)


def download(url: str, target: Path) -> None:
    """Fetch `url` to `target`, going on from where an earlier attempt stopped."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.partial")
    version = target.with_name(f".{target.name}.version")
    try:
        _continue(url, partial, version)
    except requests.RequestException as error:
        raise SwesimpError(
            f"Could not download {url}: {error}. Check the address, and run again to resume."
        ) from error
    partial.replace(target)
    version.unlink()


def _continue(url: str, partial: Path, version: Path) -> None:
    headers = {"Accept-Encoding": "identity"}
    if partial.exists() and version.exists():
        headers["Range"] = f"bytes={partial.stat().st_size}-"
        # If the file has changed since, the server sends all of the new one.
        if validator := version.read_text():
            headers["If-Range"] = validator
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as reply:
        if reply.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE and "Range" in headers:
            partial.unlink()
            _continue(url, partial, version)
            return
        reply.raise_for_status()
        have = partial.stat().st_size if reply.status_code == HTTPStatus.PARTIAL_CONTENT else 0
        remaining = reply.headers.get("Content-Length")
        total = have + int(remaining) if remaining else None
        with (
            partial.open("ab" if have else "wb") as stream,
            tqdm(
                desc=url.split("/")[-1], initial=have, total=total, unit="B", unit_scale=True
            ) as bar,
        ):
            version.write_text(reply.headers.get("ETag") or reply.headers.get("Last-Modified", ""))
            for chunk in reply.iter_content(_CHUNK_BYTES):
                bar.update(stream.write(chunk))
