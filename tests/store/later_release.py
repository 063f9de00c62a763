"""A release with two more formats. As a program, it is killed at the nth statement of each upgrade."""

import multiprocessing
import os
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

from moontable.app.storage import open_store
from moontable.store import migrations


def add_notes(database):
    database.execute("ALTER TABLE games ADD COLUMN note TEXT")
    database.execute("CREATE TABLE padding (bytes BLOB)")
    # More than SQLite's cache holds, so that uncommitted pages reach the disk.
    database.execute("INSERT INTO padding VALUES (zeroblob(3000000))")


def rename_a_fact(database):
    database.execute("UPDATE facts SET name = 'sample' WHERE name = 'example'")
    database.execute("UPDATE games SET note = coalesce(note, '') || 'migrated'")


MIGRATIONS = (*migrations.MIGRATIONS, add_notes, rename_a_fact)


def die_at(last):
    """Each statement on the real file is a moment to die at, and so is each sync of the copy."""
    moments, connect, fsync = count(), sqlite3.connect, os.fsync

    def moment(*_):
        if next(moments) == last:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(path, **options):
        database = connect(path, **options)
        if isinstance(path, Path):
            database.set_trace_callback(moment)
        return database

    sqlite3.connect, os.fsync = traced, lambda descriptor: (moment(), fsync(descriptor))


def upgrade(folder, last):
    migrations.MIGRATIONS = MIGRATIONS
    store = open_store(folder)
    die_at(last)
    store.remember("upgraded", True)
    store.close()


if __name__ == "__main__":
    # A fork for each line of input, since starting Python afresh would take most of the test's time.
    for line in sys.stdin:
        last, folder = line.rstrip("\n").split(" ", 1)
        process = multiprocessing.get_context("fork").Process(target=upgrade, args=(Path(folder), int(last)))
        process.start()
        process.join()
        print(process.exitcode, flush=True)
