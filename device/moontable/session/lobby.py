"""The children who are gathering for a game, and the computers that make up the numbers."""

from dataclasses import asdict

from moontable.rules.registry import GAMES
from moontable.session.lineup import Lineup, Player
from moontable.settings import Settings


class Lobby:
    def __init__(self, game: str, settings: Settings) -> None:
        self.game = game
        self.players: dict[int, Player] = {}  # by seat
        table, own = settings.table, getattr(settings, game, None)
        self.options: dict[str, bool | int | float | str] = {
            "outlines": table.outlines,
            "level": table.level,
            "computer": table.computer,
            **(asdict(own) if own else {}),
        }
        self._counts = GAMES[game].player_counts
        self._little = [seat.little for seat in settings.seats]

    @property
    def children(self) -> list[int]:
        """Their seats, in the order that they joined."""
        return [seat for seat, player in self.players.items() if not player.bot]

    @property
    def full(self) -> bool:
        return len(self.players) >= self._counts[-1]

    def sit(self, seat: int) -> bool:
        """A child always comes before a computer. False if the children already fill the game."""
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
            self.players[seat] = Player(seat, bot=str(self.options["computer"]))

    def lineup(self) -> Lineup:
        """Clockwise from the first child who joined, with any computers that are needed spread out."""
        seats = len(self._little)

        def elbow_room(seat: int) -> int:
            return min(min((seat - other) % seats, (other - seat) % seats) for other in self.players)

        while len(self.players) < self._counts[0]:
            self.add_bot(max(range(seats), key=elbow_room))
        order = sorted(self.players, key=lambda seat: (seat - self.children[0]) % seats)
        return Lineup(self.game, tuple(self.players[seat] for seat in order), dict(self.options))
