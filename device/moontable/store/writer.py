"""The thread that waits for the card, so that the frame loop never does."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from moontable.store.backup import FAMILY_FACTS, Summary
from moontable.store.disk import Disk, Restored
from moontable.store.snapshot import Snapshot
from moontable.store.tables import GameRows

MOST_WAITING_GAMES = 100

Answer = TypeVar("Answer")


class Writer:
    """Only the newest version of each game and fact waits, so the queue stays small however slow the card.

    What fails to be written waits for the next write, or for closing. A stored game never has a gap.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._games: dict[int, GameRows] = {}
        self._facts: dict[str, str] = {}
        self._tasks: list[Callable[[], None]] = []
        self._asked = self._tried = 0
        self._closing = self._ended = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    def put_game(self, key: int, game: GameRows) -> None:
        with self._changed:
            self._games[key] = game
            if len(self._games) > MOST_WAITING_GAMES:
                del self._games[min(self._games)]
            self._wake()

    def put_fact(self, name: str, value: str) -> None:
        with self._changed:
            self._facts[name] = value
            self._wake()

    def snapshot(self, summary: Summary) -> Future[Snapshot]:
        return self._after_writing(lambda: self._snapshot(summary))

    def restore(self, source: Path, replaced: Summary) -> Future[Restored]:
        def task() -> Restored:
            restored = self._disk.restore(source, self._snapshot(replaced))
            with self._changed:  # what a failed write has left waiting is replaced too
                self._games = {}
                self._facts = {name: text for name, text in self._facts.items() if name not in FAMILY_FACTS}
            return restored

        return self._after_writing(task)

    def flush(self) -> None:
        with self._changed:
            self._wake()
            self._changed.wait_for(lambda: self._ended or self._tried == self._asked)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._wake()
        self._thread.join()

    def _snapshot(self, summary: Summary) -> Snapshot:
        with self._changed:
            return self._disk.snapshot(summary, [*self._games.values()])

    def _after_writing(self, task: Callable[[], Answer]) -> Future[Answer]:
        answer: Future[Answer] = Future()

        def run() -> None:
            try:
                answer.set_result(task())
            except Exception as error:  # it is for whoever asked, and must not end the saving of games
                answer.set_exception(error)

        with self._changed:
            self._tasks.append(run)
            self._wake()
        return answer

    def _wake(self) -> None:
        self._asked += 1
        self._changed.notify_all()

    def _run(self) -> None:
        try:
            self._write_until_closed()
            self._disk.close()
        finally:
            with self._changed:
                self._ended = True
                self._changed.notify_all()

    def _write_until_closed(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(lambda: self._asked > self._tried)
                asked, closing, games, facts = self._asked, self._closing, {**self._games}, {**self._facts}
                tasks, self._tasks = self._tasks, []
            written = bool(games or facts) and self._disk.write(games, facts)
            with self._changed:
                if written:
                    self._games = {k: game for k, game in self._games.items() if game is not games.get(k)}
                    self._facts = {n: value for n, value in self._facts.items() if value != facts.get(n)}
            for task in tasks:
                task()
            with self._changed:
                self._tried = asked
                self._changed.notify_all()
