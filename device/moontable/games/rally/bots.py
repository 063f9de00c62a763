"""When the computer sandmen slap in a rally round, and which half they go for."""

from moontable.games.rally.beam import DWELL_SECONDS, Beam
from moontable.games.rally.buzz import Slap
from moontable.rules.moves import Claim
from moontable.rules.rally import Rally
from moontable.session.game_session import GameSession


class RallyBots:
    def __init__(self, session: GameSession[Rally], beam: Beam | None) -> None:
        bots = filter(session.is_bot, session.game.searchers)
        # By player: how much clear view it needs before it next thinks of slapping.
        self.needs = {player: session.thinking_time(player) for player in bots}
        self._session = session
        self._beam = beam
        self._aims: dict[int, int] = {}

    def aim(self, player: int) -> int:
        """The half that it has set its heart on, for as long as that is free."""
        if self._aims.get(player) not in self._session.game.free_places:
            claim = self._session.bot_move(player)
            assert isinstance(claim, Claim)
            self._aims[player] = claim.place
        return self._aims[player]

    def slap(self, player: int, now: float) -> Slap | None:
        """Like a child, it has to wait for the moonbeam."""
        if self._beam is None:
            del self.needs[player]
            return Slap(player, now)
        self.needs[player] += DWELL_SECONDS
        place = self._beam.place_at(now)
        return Slap(player, now, place) if place == self.aim(player) else None
