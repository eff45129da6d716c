import pytest

from swesimp.errors import SwesimpError
from swesimp.storage.manifest import read_manifest


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"kind": "model", "format_version": 2}', "Upgrade swesimp"),
        ('{"kind": "pairs", "format_version": 1}', "of the kind 'pairs'"),
        ('{"kind": "mod', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_an_unusable_manifest_names_the_cause(tmp_path, text, message):
    (tmp_path / "manifest.json").write_text(text)
    with pytest.raises(SwesimpError, match=message):
        read_manifest(tmp_path, "model")
