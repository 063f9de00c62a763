"""When the bots slap in a race, and which half they go for."""

from collections.abc import Iterable

from moontable.games.common.buzzing.queue import Slap
from moontable.rules.bot import Bot
from moontable.rules.moves import Claim
from moontable.rules.race import RaceGame
from moontable.ui.beam import DWELL_SECONDS, Beam


class RaceBots:
    """The bots among one round's searchers. They go through the same queue as the children."""

    def __init__(self, bots: Iterable[Bot], game: RaceGame) -> None:
        self._bots = {bot.player: bot for bot in bots}
        # By player: how many seconds of clear view it needs before it next thinks of slapping.
        self.needs = {player: bot.thinking_time(game) for player, bot in self._bots.items()}
        self._targets: dict[int, int] = {}

    def __contains__(self, player: int) -> bool:
        return player in self._bots

    def remove(self, player: int) -> None:
        self._bots.pop(player, None)  # the starter is not among them
        self.needs.pop(player, None)

    def choose_target(self, game: RaceGame, player: int) -> int:
        """The half that it goes for. It keeps to its first choice for as long as that is free."""
        if self._targets.get(player) not in game.free_places:
            claim = self._bots[player].choose(game, outlines=True)
            assert isinstance(claim, Claim)
            self._targets[player] = claim.place
        return self._targets[player]

    def slap(self, game: RaceGame, player: int, beam: Beam[int] | None, now: float) -> Slap | None:
        """Like a child, it has to wait for the moonbeam."""
        if beam is None:
            del self.needs[player]
            return Slap(player, now)
        self.needs[player] += DWELL_SECONDS
        place = beam.place_at(now)
        return Slap(player, now, place) if place == self.choose_target(game, player) else None
