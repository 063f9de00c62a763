"""The best that a child alone has scored, for each game and step of the dial."""

from collections.abc import Callable

from moontable.session.lineup import Lineup


class Bests:
    """A score counts only for a lineup of one."""

    def __init__(
        self, stored: object = None, save: Callable[[dict[str, int]], None] = lambda stored: None
    ) -> None:
        """`stored` is whatever `save` was last given. Anything in it that makes no sense is passed over."""
        found = stored.items() if isinstance(stored, dict) else ()
        self._scores = {name: score for name, score in found if type(score) is int}
        self._save = save

    def score(self, lineup: Lineup) -> int:
        return self._scores.get(_name(lineup), 0) if len(lineup.players) == 1 else 0

    def note(self, lineup: Lineup, score: int) -> None:
        if len(lineup.players) == 1 and score > self.score(lineup):
            self._scores[_name(lineup)] = score
            self._save(self._scores)


def _name(lineup: Lineup) -> str:
    return f"{lineup.game}.{lineup.options.step}"
