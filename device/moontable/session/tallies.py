"""The whole table's numbers: how many of each game were finished, and the best that a child alone scored."""

from collections.abc import Callable

from moontable.session.lineup import Lineup


class Tallies:
    """A best is for one step of the dial, and counts only for a lineup of one."""

    def __init__(
        self, stored: object = None, save: Callable[[dict[str, int]], None] = lambda stored: None
    ) -> None:
        """`stored` is whatever `save` was last given. Anything in it that makes no sense is passed over."""
        found = stored.items() if isinstance(stored, dict) else ()
        self._scores = {name: score for name, score in found if type(score) is int}
        self._save = save

    def best(self, lineup: Lineup) -> int:
        return self._scores.get(_name(lineup), 0) if len(lineup.players) == 1 else 0

    def note_best(self, lineup: Lineup, score: int) -> None:
        if len(lineup.players) == 1 and score > self.best(lineup):
            self._scores[_name(lineup)] = score
            self._save(self._scores)

    def finished(self, game: str) -> int:
        return max(self._scores.get(f"{game}.finished", 0), 0)

    def note_finished(self, game: str) -> None:
        self._scores[f"{game}.finished"] = self.finished(game) + 1
        self._save(self._scores)


def _name(lineup: Lineup) -> str:
    return f"{lineup.game}.{lineup.options.step}"
