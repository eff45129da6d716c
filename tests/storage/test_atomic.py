import pytest

from swesimp.storage.atomic import atomic_folder


def test_an_interrupted_write_leaves_the_old_folder_and_nothing_else(tmp_path):
    with atomic_folder(tmp_path / "out") as folder:
        (folder / "old").touch()
    with pytest.raises(KeyboardInterrupt), atomic_folder(tmp_path / "out") as folder:
        (folder / "new").touch()
        raise KeyboardInterrupt
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "old"]


def test_what_a_killed_run_left_is_not_part_of_the_next(tmp_path):
    killed = atomic_folder(tmp_path / "out")
    (killed.__enter__() / "half").touch()
    assert not (tmp_path / "out").exists()
    with atomic_folder(tmp_path / "out") as folder:
        (folder / "whole").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "whole"]
