import pytest

from moontable.durable import ReservedFile
from moontable.games.registry import SCHEMA
from moontable.settings import LiveSettings, read_file
from moontable.settings.reader import read
from moontable.settings.reader.source import Source


def read_text(text):
    return read(SCHEMA, Source("moontable.txt", text), {})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "moontable.txt"


@pytest.fixture
def reading_of(path):
    def read_content(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(SCHEMA, path)

    return read_content


class SettingsHarness:
    """A table with its settings file, its state folder and a clock that the test moves."""

    def __init__(self, path):
        self.path = path
        self.state = path.parent / "state"
        self.stored = self.state / "corner.json"
        self.copy = path.parent / "copy"

    def switch_on(self, text=None):
        if text is not None:
            self.path.write_text(text)
        self.now = 0.0
        self.live = LiveSettings(SCHEMA, self.path, self.state, ReservedFile(self.copy))
        return self.live

    def wait(self, seconds=2):
        changed = False
        for _ in range(round(seconds * 8)):
            self.now += 1 / 8
            changed |= self.live.poll(self.now)
        return changed

    def edit(self, text):
        self.path.write_text(text)
        return self.wait()


@pytest.fixture
def table(path):
    return SettingsHarness(path)
