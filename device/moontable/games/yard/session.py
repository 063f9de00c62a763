"""What the table adds to the yard's rules. All of it follows from the saved moves."""

from moontable.rules.events import Event
from moontable.rules.moves import Move, Undo
from moontable.rules.yard import Drive, TakeHint, Yard
from moontable.rules.yard.board import Places
from moontable.rules.yard.search import position_of
from moontable.session.game_session import GameSession


def moves_left(game: Yard) -> int:
    """By a shortest way."""
    return game.thought.answer[position_of(game.parking)] if game.thought else 0


class YardSession(GameSession[Yard]):
    """Counts a machine's slides in a row as one move, and keeps the work that starting again wipes."""

    def _set_up(self, now: float) -> None:
        self.shown: Drive | None = None  # the hint
        self._hinted: set[Places] = set()
        self._way: tuple[Drive, ...] = ()  # from the start to here
        self._undoing: tuple[Yard, tuple[Drive, ...]] | None = None  # what a run of undos began from
        self._wiped: tuple[Yard, tuple[Drive, ...]] | None = None
        self._meant: Move | None = None

    @property
    def last_machine(self) -> int | None:
        """The one that can still go elsewhere, in the same move."""
        past = self.game.past
        return self._way[-1].machine if past and past[-1].turns == self.game.turns - 1 else None

    @property
    def can_restore(self) -> bool:
        return self._wiped is not None and not self.game.past

    def drive(self, machine: int, place: int, now: float) -> None:
        game = self.game
        if game.over or place == game.places[machine]:
            return
        if machine != self.last_machine:
            self.play(Drive(machine, place), now)
        elif place == game.past[-1].places[machine]:
            self.play(Undo(), now)
        else:
            self.replay_last(Drive(machine, place), now)

    def show_hint(self, now: float) -> None:
        """The same one counts only once."""
        if self.game.places not in self._hinted:
            self.play(TakeHint(), now)
        self.shown = self.game.next_slide

    def restore(self, now: float) -> None:
        if self._wiped:
            self._commit(list(self._wiped[1]), now)

    def bot_move(self, player: int) -> Move:
        """A tap may send a machine past the place that was meant. Then the same move is still to finish."""
        meant = self._meant
        if not (isinstance(meant, Drive) and meant.machine == self.last_machine and meant != self._way[-1]):
            meant = self._meant = super().bot_move(player)
        return meant

    def _apply(self, move: Move) -> tuple[Event, ...]:
        before = self.game
        events = super()._apply(move)
        if isinstance(move, TakeHint):
            self._hinted.add(before.places)
            self.shown = before.next_slide
        elif isinstance(move, Drive):
            self.shown, self._undoing, self._way = None, None, (*self._way, move)
        elif isinstance(move, Undo):
            self._undoing = self._undoing or (before, self._way)
            self.shown, self._way = None, self._way[: self.game.turns]
            if not self.game.past:
                self._keep(*self._undoing)
        return events

    def _keep(self, game: Yard, way: tuple[Drive, ...]) -> None:
        """Unless better work is kept already: a toddler may well wipe the yard twice."""
        if len(way) > 1 and (self._wiped is None or moves_left(game) <= moves_left(self._wiped[0])):
            self._wiped = (game, way)
