import random

import pytest

from swesimp.errors import SwesimpError
from swesimp.storage.download import download, download_all

DATA = random.Random(0).randbytes(300_000)


@pytest.fixture
def broken_off(served, tmp_path):
    (served.folder / "sv.xz").write_bytes(DATA)
    served.break_at = 200_000
    with pytest.raises(SwesimpError, match="run again to resume"):
        download(f"{served.url}/sv.xz", tmp_path / "sv.xz")
    served.break_at = None
    return tmp_path / "sv.xz"


def test_a_broken_download_looks_unfinished_and_resumes(served, broken_off):
    assert not broken_off.exists()
    download(f"{served.url}/sv.xz", broken_off)
    assert broken_off.read_bytes() == DATA
    assert served.starts[-1] > 100_000


def test_a_file_that_changed_meanwhile_is_fetched_whole(served, broken_off):
    (served.folder / "sv.xz").write_bytes(DATA[::-1])
    download(f"{served.url}/sv.xz", broken_off)
    assert broken_off.read_bytes() == DATA[::-1]


def test_only_a_changed_address_is_fetched_again(served, tmp_path):
    for name in "ab":
        (served.folder / name).write_text(name)
    for name in "aab":
        download_all({"file": f"{served.url}/{name}"}, tmp_path / "out")
    assert (len(served.starts), (tmp_path / "out/file").read_text()) == (2, "b")


def test_a_missing_file_names_its_address(served, tmp_path):
    with pytest.raises(SwesimpError, match=r"/nothing.*404"):
        download(f"{served.url}/nothing", tmp_path / "out")
