"""Games for the store's tests to save."""

import wave
from random import Random

from moontable.games.registry import GAMES
from moontable.rules import replay
from moontable.rules.moves import ChanceMove
from moontable.rules.simulation import playout
from moontable.service.backup import writing
from moontable.service.backup.file_format import Summary
from moontable.service.backup.parts import games_in, recordings_in
from moontable.service.backup.restoring import CheckedBackup
from moontable.session.lineup import Lineup, Player
from moontable.store.database_file import FILE_NAME

PLAYERS = (Player(4, little=True), Player(0), Player(2, bot="sharp"))


class Script:
    """A whole game, in the steps that the table records: a player's move with the chance that follows."""

    def __init__(self, name, seed=0, **options):
        self.lineup = Lineup(name, PLAYERS, GAMES[name].options(**options))
        self.steps = []
        for move, _ in playout(self.lineup.new_game(), ["sharp"], Random(seed)):
            if not (self.steps and isinstance(move, ChanceMove)):
                self.steps.append([])
            self.steps[-1].append(move)
        self.result = replay(self.lineup.new_game(), self.moves()).result()

    def moves(self, steps=None):
        return tuple(move for step in self.steps[:steps] for move in step)

    def saved(self, steps):
        return self.lineup, self.moves(steps)

    def begin(self, store, steps=None):
        store.begin(self.lineup)
        self.go_on(store, 0, steps)

    def go_on(self, store, start, stop=None):
        for step in self.steps[start:stop]:
            store.record(step)


MEMORY = Script("memory", keep_one=True, level="hard")
RALLY = Script("rally")


def contents(folder):
    """Each file's bytes. The -shm file is only an index, which any reader may build again."""
    files = (path for path in folder.iterdir() if path.is_file())
    return {path.name: None if path.name.endswith("-shm") else path.read_bytes() for path in files}


def database_in(folder):
    return folder / FILE_NAME


def back_up(store, path):
    """Returns what was left out."""
    with path.open("wb") as file:
        return writing.write(store.snapshot().result(), file)


def read(path):
    """A backup's stars and facts, its recordings and its games, once it is checked."""
    backup = CheckedBackup(path, None, 10**9, lambda: None)
    return Summary(backup.stars, backup.facts), [*recordings_in(path)], [*games_in(path)]


def checked(store, path):
    return CheckedBackup(path, store.snapshot().result().state_dir, 10**9, lambda: None)


def restore(store, path):
    job = store.restore(backup := checked(store, path))
    job.wait(120)
    is_restored = store.finish_restore()
    try:
        job.result()
    except Exception:
        assert not is_restored
        raise
    assert is_restored
    return backup


def put_clip(folder, name, samples, rate=22_050):
    """As if a stick had brought it."""
    (path := folder / "moontable-voice" / name).parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(samples)
    return path


def clips_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
