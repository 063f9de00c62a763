"""Making a lineup: from those who gather for a game, or from the game before."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from moontable.rules.registry import RULES
from moontable.session.lineup import Lineup, Player
from moontable.settings import Settings
from moontable.settings.schema import SEAT_SECTIONS


class Lobby:
    """The children who are gathering for a game, any bots, and the options as they stand."""

    def __init__(self, game: str, settings: Settings) -> None:
        self.game = game
        self.players: dict[int, Player] = {}  # by seat
        self.options = settings.game_options[game]
        self._counts = RULES[game].player_counts
        self._little = [seat.little for seat in settings.seats]

    @property
    def children(self) -> list[int]:
        """Their seats, in the order that they joined."""
        return [seat for seat, player in self.players.items() if not player.bot]

    @property
    def full(self) -> bool:
        return len(self.players) >= self._counts[-1]

    def sit(self, seat: int) -> bool:
        """A child always comes before a bot. False if the children already fill the game."""
        if seat in self.children:
            return True
        if len(self.children) >= self._counts[-1]:
            return False
        self.players.pop(seat, None)
        if self.full:
            del self.players[max(set(self.players) - set(self.children))]
        self.players[seat] = Player(seat, self._little[seat])
        return True

    def add_bot(self, seat: int) -> None:
        if seat not in self.players and not self.full:
            self.players[seat] = Player(seat, bot=self.options.computer)

    def lineup(self) -> Lineup:
        """Clockwise from the first child who joined, with any bots that are needed spread out."""
        players, seats = dict(self.players), len(self._little)

        def nearest_neighbour(seat: int) -> int:
            return min(min((seat - other) % seats, (other - seat) % seats) for other in players)

        while len(players) < self._counts[0]:
            seat = max(range(seats), key=nearest_neighbour)
            players[seat] = Player(seat, bot=self.options.computer)
        order = sorted(players, key=lambda seat: (seat - self.children[0]) % seats)
        return Lineup(self.game, tuple(players[seat] for seat in order), self.options)


def preset_choices(game: str, variants: Collection[str], settings: Settings) -> dict[str, Any]:
    """What the settings say of all that children can change: the options in `variants`, and who is little."""
    options = {name: getattr(settings.game_options[game], name) for name in variants}
    return options | {_little_key(number): seat.little for number, seat in enumerate(settings.seats)}


def rematch(
    lineup: Lineup, variants: Collection[str], before: Mapping[str, object], settings: Settings
) -> Lineup:
    """The lineup for "play again": the start passes on, and the settings apply as they are now.

    The children's own choices stand, except where `preset_choices` has changed since it gave `before`.
    """
    presets = preset_choices(lineup.game, variants, settings)
    edited = {name for name, value in presets.items() if before.get(name, value) != value}
    chosen = {name: getattr(lineup.options, name) for name in variants if name not in edited}
    options = replace(settings.game_options[lineup.game], **chosen)

    def renewed(player: Player) -> Player:
        if player.bot:
            return replace(player, bot=options.computer)
        key = _little_key(player.seat)
        return replace(player, little=presets[key]) if key in edited else player

    return Lineup(lineup.game, tuple(map(renewed, lineup.players)), options).starting_with(1)


def _little_key(seat: int) -> str:
    return f"{SEAT_SECTIONS[seat]}.little"
