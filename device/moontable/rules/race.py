"""Searching all at once for the half that fits, which the rally and the comet share."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from moontable.rules.bot_memory import BotMemory
from moontable.rules.moon_game import MoonGame
from moontable.rules.moves import Claim, Move
from moontable.rules.pieces import Half
from moontable.rules.view import Shapes, shapes_at


class RaceView(NamedTuple):
    """The half on show, and the outlines of those that are still free."""

    picks: tuple[Move, ...]
    shapes: Shapes
    face_up: Half | None

    def choose(self, memory: BotMemory) -> Move:
        if self.face_up is None:
            return memory.rng.choice(self.picks)
        places = [pick.place for pick in self.picks if isinstance(pick, Claim)]
        return self.picks[places.index(memory.find(self.face_up.partner, places, self.shapes))]


@dataclass(frozen=True, kw_only=True)
class RaceGame(MoonGame):
    """A turn is a round, in which each searcher may put one hand down. A score is the rounds won."""

    contest = True
    evened_by_waiting: ClassVar[bool] = True  # or by a glimmer, where each has a half of their own to find

    hands: tuple[Claim, ...] = ()
    round_winners: tuple[int | None, ...] = ()

    @property
    @abstractmethod
    def on_show(self) -> Half | None:
        """The half whose partner is sought, if one is."""

    @cached_property
    def free_places(self) -> tuple[int, ...]:
        taken = {hand.place for hand in self.hands}
        shown = self.on_show
        return tuple(place for place, half in enumerate(self.halves) if place not in taken and half != shown)

    @property
    def answer(self) -> int:
        """The place of the half that is sought."""
        assert self.on_show is not None
        return self.halves.index(self.on_show.partner)

    def shown_to(self, player: int) -> Half | None:
        return self.on_show

    def answer_for(self, player: int) -> int:
        shown = self.shown_to(player)
        assert shown is not None
        return self.halves.index(shown.partner)

    def likeness_for(self, player: int) -> int:
        """How much the other halves look like that one."""
        return self.cutting.likeness

    @property
    def needs_outlines(self) -> bool:
        return True

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.round_winners.count(player) for player in range(self.players))

    def mover(self, move: Move) -> int:
        return move.player if isinstance(move, Claim) else self.player

    def view(self, player: int, outlines: bool) -> RaceView:
        if self.on_show is None:
            return RaceView(self.moves_on_turn(player), {}, None)
        claims = tuple(claim for claim in self._claims() if claim.player == player)
        return RaceView(claims, shapes_at(self.halves, self.free_places, outlines), self.shown_to(player))

    def _allows(self, move: Move) -> bool:
        if type(move) is Claim:
            return move.player in self.searchers and move.place in self.free_places
        return super()._allows(move)

    def _claims(self) -> tuple[Claim, ...]:
        free = self.free_places
        return tuple(Claim(player, place) for player in self.searchers for place in free)
