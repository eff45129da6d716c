"""A docx file as a ZIP archive whose parts with prose can be changed."""

import io
import posixpath
import zipfile
import zlib

from lxml import etree

from swesimp.documents.limits import MAX_UNPACKED_MEGABYTES, MEGABYTE, DocumentError

# Word wraps an encrypted docx in the container of its old format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, EOFError, ValueError,
    RuntimeError,
)  # fmt: skip

Parts = dict[str, etree._Element]


def read_parts(data: bytes, name: object) -> Parts:
    """Return the body, the footnotes and the endnotes, by their names in the archive."""
    if data.startswith(_OLD_CONTAINER):
        raise DocumentError("password", name)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(i.file_size for i in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
                raise DocumentError("unpacked_size", name)
            [body] = _related(archive, "", "officeDocument")
            names = [
                body,
                *_related(archive, body, "footnotes"),
                *_related(archive, body, "endnotes"),
            ]
            parts = {part: _parsed(archive, part) for part in names}
            if archive.testzip() or parts[body].find("{*}body") is None:
                raise DocumentError("damaged", name)
            return parts
    except _DAMAGE as error:
        raise DocumentError("damaged", name) from error


def _related(archive: zipfile.ZipFile, part: str, kind: str) -> list[str]:
    """Return the parts of a kind that `part` refers to. The name "" is the package itself."""
    folder, file = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    links = _parsed(archive, listing).iterchildren("*") if listing in archive.namelist() else []
    targets = (
        link.get("Target", "") for link in links if link.get("Type", "").endswith(f"/{kind}")
    )
    return [posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for target in targets]


def _parsed(archive: zipfile.ZipFile, part: str) -> etree._Element:
    return etree.fromstring(archive.read(part), etree.XMLParser(resolve_entities=False))


def with_parts(data: bytes, parts: Parts) -> bytes:
    """Return the archive with `parts` in it. All its other files keep their bytes."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(result, "w") as new:
        for entry in old.infolist():
            if (root := parts.get(entry.filename)) is None:
                new.writestr(entry, old.read(entry))
            else:
                new.writestr(entry, etree.tostring(root, encoding="UTF-8", standalone=True))
    return result.getvalue()
