"""Waits for the disk on a job runner, so that the frame loop never does."""

import threading
from collections.abc import Callable, Mapping

from moontable.jobs import Answer, Job, JobRunner
from moontable.store.disk import Disk
from moontable.store.snapshot import Replacement, Snapshot
from moontable.store.tables import GameRows

MOST_WAITING_GAMES = 100


class Writer:
    """Only the newest version of each game and fact waits, so little waits however slow the disk.

    What fails to be written waits for the next write, or for closing. A stored game never has a gap.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk, self._runner = disk, JobRunner("store", stays=True)
        self._games: dict[int, GameRows] = {}
        self._facts: dict[str, str] = {}
        self._lock = threading.Lock()  # for those two

    def put_game(self, key: int, game: GameRows) -> None:
        with self._lock:
            self._games[key] = game
            if len(self._games) > MOST_WAITING_GAMES:
                del self._games[min(self._games)]
        self._runner.post("write", self._write)

    def put_fact(self, name: str, value: str) -> None:
        with self._lock:
            self._facts[name] = value
        self._runner.post("write", self._write)

    def put_file(self, name: str, write: Callable[[], None]) -> None:
        self._runner.post(name, write)

    def snapshot(self, stars: int, facts: Mapping[str, str]) -> Job[Snapshot]:
        return self._after_writing(lambda: self._snapshot(stars, facts))

    def replace(self, new: Replacement, stars: int, facts: Mapping[str, str]) -> Job[GameRows | None]:
        """`stars` and `facts` are the old ones. The answer is the new unfinished game."""

        def work() -> GameRows | None:
            self._disk.replace(self._snapshot(stars, facts), new)
            with self._lock:  # what a failed write has left waiting is replaced too
                self._games = {}
                self._facts = {name: text for name, text in self._facts.items() if name not in new.facts}
            return self._disk.unfinished

        return self._after_writing(work)

    def flush(self) -> None:
        self._after_writing(lambda: None).result()

    def close(self) -> None:
        self._after_writing(self._disk.close).result()
        self._runner.retire()

    def _after_writing(self, work: Callable[[], Answer]) -> Job[Answer]:
        self._runner.post(work, self._write)  # under a key of its own, or a later write would take its place
        return Job(lambda _: work(), self._runner)

    def _write(self) -> None:
        with self._lock:
            games, facts = {**self._games}, {**self._facts}
        if (games or facts) and self._disk.write(games, facts):
            with self._lock:
                self._games = {key: game for key, game in self._games.items() if game is not games.get(key)}
                self._facts = {name: text for name, text in self._facts.items() if text != facts.get(name)}

    def _snapshot(self, stars: int, facts: Mapping[str, str]) -> Snapshot:
        with self._lock:
            return self._disk.snapshot(stars, facts, [*self._games.values()])
