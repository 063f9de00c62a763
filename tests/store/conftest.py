import sqlite3
from contextlib import closing

import pytest

from moontable.app.storage import open_store
from tests.store.games import MEMORY, RALLY, database_in


@pytest.fixture
def start(tmp_path):
    """Opens a store, on `tmp_path` unless told otherwise, and closes it after the test."""
    opened = []

    def start(folder=tmp_path):
        opened.append(open_store(folder))
        return opened[-1]

    yield start
    for store in opened:
        store.close()


@pytest.fixture
def played(tmp_path):
    """A folder with a finished rally, five steps of memory and one fact."""
    with closing(open_store(tmp_path)) as store:
        RALLY.begin(store)
        MEMORY.begin(store, steps=5)
        store.remember("minutes", 12)
    return tmp_path


@pytest.fixture
def sql(tmp_path):
    def sql(statement, *values):
        with closing(sqlite3.connect(database_in(tmp_path))) as database, database:
            return database.execute(statement, values).fetchall()

    return sql
