import os
import subprocess
import sys

import pytest

from game.errors import UserError
from game.text_file import check_writable, write_file

WRITER = """
import sys
from pathlib import Path
from game.text_file import write_file
for _ in range(30):
    write_file(Path(sys.argv[1]), sys.argv[2].encode() * 100_000)
"""


def test_two_writers_at_once_never_show_a_mixed_or_partial_file(tmp_path):
    path = tmp_path / "save"
    write_file(path, b"a" * 100_000)
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, path, mark]) for mark in "ab"]
    while any(writer.poll() is None for writer in writers):
        assert path.read_bytes() in (b"a" * 100_000, b"b" * 100_000)
    assert [writer.returncode for writer in writers] == [0, 0]
    assert list(tmp_path.iterdir()) == [path]


def test_a_full_disk_keeps_the_old_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "save"
    write_file(path, b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(UserError, match="save: cannot write it: No space"):
        write_file(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_checking_leaves_nothing_behind_and_finds_a_missing_folder(tmp_path):
    check_writable(tmp_path / "new", overwrite=False)
    assert not list(tmp_path.iterdir())
    with pytest.raises(UserError, match="cannot write it"):
        check_writable(tmp_path / "absent" / "new", overwrite=False)
