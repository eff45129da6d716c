"""Where the package and the files that it carries lie."""

from pathlib import Path

LIBRARY = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package. In a checkout they lie beside it.
TEMPLATES = LIBRARY / "templates" if (LIBRARY / "templates").exists() else LIBRARY.parent
