"""A power cut leaves the old file or the new one, and a write that has returned is on the disk."""

import os

import pytest

from moontable.durable import ReservedFile, replacing


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


@pytest.fixture
def syncs(path, monkeypatch):
    """At each fsync: the inode that was synced, and what a reader of the file would have found."""
    seen = []
    monkeypatch.setattr(os, "fsync", lambda file: seen.append((os.fstat(file).st_ino, path.read_bytes())))
    return seen


def test_the_draft_is_synced_before_it_takes_the_files_place_and_the_folder_after(path, syncs):
    path.write_bytes(b"old")
    with replacing(path) as draft:
        draft.write_bytes(b"new")
    assert syncs == [(path.stat().st_ino, b"old"), (path.parent.stat().st_ino, b"new")]


def test_a_reserved_file_is_written_in_place_and_then_synced(path, syncs):
    path.write_bytes(b"old".ljust(ReservedFile.ROOM))
    inode = path.stat().st_ino
    ReservedFile(path).write(b"new")
    assert syncs == [(inode, b"new".ljust(ReservedFile.ROOM))]
