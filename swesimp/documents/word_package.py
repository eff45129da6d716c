"""A docx file as a ZIP archive whose parts with prose can be changed."""

import io
import zipfile
import zlib

from lxml import etree

from swesimp.documents.limits import MAX_UNPACKED_MEGABYTES, MEGABYTE, DocumentError

# Word wraps an encrypted docx in the container of its old format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"
_PROSE_TYPES = ("document.main+xml", "footnotes+xml", "endnotes+xml")
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, EOFError, ValueError,
    RuntimeError,
)  # fmt: skip

Parts = dict[str, etree._Element]


def read_parts(data: bytes, name: object) -> Parts:
    """Return the body, the footnotes and the endnotes, by their names in the archive."""
    if data.startswith(_OLD_CONTAINER):
        raise DocumentError("password", name)
    parser = etree.XMLParser(resolve_entities=False)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(i.file_size for i in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
                raise DocumentError("unpacked_size", name)
            listed = etree.fromstring(archive.read("[Content_Types].xml"), parser)
            names = [
                entry.get("PartName", "").lstrip("/")
                for kind in _PROSE_TYPES
                for entry in listed.iterfind("{*}Override")
                if entry.get("ContentType", "").endswith(f"wordprocessingml.{kind}")
            ]
            if archive.testzip() or not names:
                raise DocumentError("damaged", name)
            return {part: etree.fromstring(archive.read(part), parser) for part in names}
    except _DAMAGE as error:
        raise DocumentError("damaged", name) from error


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
