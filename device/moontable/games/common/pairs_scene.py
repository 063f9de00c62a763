"""Turning over two halves, which meet or turn back. Memory and the sunrise share it."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from moontable.games.common.field import (
    OPENING_SHUFFLE_AFTER,
    TURN,
    Field,
    Look,
    cue_fit,
    cue_miss,
)
from moontable.games.common.moon_scene import MoonScene
from moontable.rules.events import Event, Matched, Missed, Shuffled, Turned
from moontable.rules.moves import Flip, Move
from moontable.rules.pairs import PairsGame
from moontable.rules.pieces import Half
from moontable.session.game_session import GameSession
from moontable.stage.geometry import Point
from moontable.stage.spreads import spread
from moontable.stage.tween import Motion
from moontable.ui.layout import Layout

Pairs = TypeVar("Pairs", bound=PairsGame)

# Seconds from the second half turning over.
SLIDE_AFTER, WAKE_AFTER, COLLECT_AFTER = 0.6, 1.05, 2.1
TURN_BACK_AFTER = 1.8
MEETING_SCALE = 1.1
COLLECT = Motion(0.7, leap=0.3)


class TriedHalf(NamedTuple):
    """One of a turn's two halves, since the second was turned over."""

    half: Half
    since: float
    meeting: Point | None  # None if the halves don't fit


class PairsScene(MoonScene[GameSession[Pairs]]):
    """Two halves stay in view for a moment after the rules have passed the turn on."""

    def set_up(self) -> None:
        look: Look = "outline" if self.session.outlines else "cloud"
        self.field = Field(self, *spread(self.session.game.moons), look)
        self._targets = [
            self.field.target(place, partial(self._touched, place)) for place in range(len(self.field.spots))
        ]
        self._turned: dict[int, Half] = {}
        self._tries: dict[int, TriedHalf] = {}
        if (place := self.session.game.turned) is not None:
            self._turned[place] = self.session.game.halves[place]

    def on_event(self, event: Event) -> None:
        now = self.now
        match event:
            case Shuffled():
                after = max(self.settles_at - now, 0) if self.session.game.turns else OPENING_SHUFFLE_AFTER
                self.animate_for(self.field.shuffle(self.session.game.halves, after))
            case Turned(place, half):
                self._skip_shuffle()
                self._turned[place] = half
                self._tries.pop(place, None)
                self.effects.sound("turn")
                self.show_hand(self.session.last_mover, self.field.spots[place])
            case Missed(_, places):
                self._tries |= {place: TriedHalf(self._turned.pop(place), now, None) for place in places}
                cue_miss(self.effects, places, SLIDE_AFTER)
                self.animate_for(TURN_BACK_AFTER + TURN.seconds)
            case Matched(player, places, moon):
                meeting = self.field.spots[places[0]].towards(self.field.spots[places[1]], 0.5)
                self._tries |= {place: TriedHalf(self._turned.pop(place), now, meeting) for place in places}
                cue_fit(self.effects, moon, meeting, WAKE_AFTER)
                self.cheer(player, WAKE_AFTER)
                self.animate_for(COLLECT_AFTER + COLLECT.seconds)

    def _skip_shuffle(self) -> None:
        if self.field.skip_shuffle():
            self._tries.clear()
        self.settles_at = self.now

    def _touched(self, place: int) -> None:
        if not self.accept_tap(place):
            return
        if self.field.out_of_date:
            self._skip_shuffle()
        else:
            self.play(Flip(place))

    def arrange_game(self, layout: Layout) -> None:
        game, field = self.session.game, self.field
        for place in game.places:
            if place in self._turned:
                layout.halo(place, field.spots[place], 310 * field.scale)
                field.put_lifted(layout, place, self._turned[place])
            elif not self._put_try(layout, place):
                field.put_resting(layout, place)
        self.put_winnings(
            layout, [(player, place) for player, place in game.won if not self._put_try(layout, place)]
        )
        if self.session.childs_turn:
            free = [place for place in game.places if place != game.turned]
            layout.targets |= {("half", place): self._targets[place] for place in free}
            self.offer(layout, field.keys(free))
            hinted, first = self.session.hint.place, game.turned is None
            if hinted is not None and self.turn_begun:
                field.put_twinkle(layout, hinted)
            spots, shows = [field.spots[p] for p in free], [] if hinted is None else [field.spots[hinted]]
            self.ask(layout, "turn-over" if first else "turn-another", spots, first, shows)

    def _put_try(self, layout: Layout, place: int) -> bool:
        """Draw a half that is still being looked at. False once it is done with."""
        attempt = self._tries.get(place)
        if attempt is None or layout.now >= attempt.since + COLLECT_AFTER:
            return False
        half, since, meeting = attempt
        layout.expire_at(
            *(since + after for after in (SLIDE_AFTER, WAKE_AFTER, TURN_BACK_AFTER, COLLECT_AFTER))
        )
        if layout.now < since + (SLIDE_AFTER if meeting else TURN_BACK_AFTER):
            self.field.put_lifted(layout, place, half)
        elif meeting:
            self.field.put_joined(layout, place, half, meeting, MEETING_SCALE)
            if layout.now >= since + WAKE_AFTER:
                self.field.put_whole(layout, half.moon, meeting, MEETING_SCALE)
        else:
            return False
        return True

    @abstractmethod
    def put_winnings(self, layout: Layout, won: Sequence[tuple[int, int]]) -> None:
        """Lay out the halves that have been collected, each given as its player and its place."""

    def lesson_move(self) -> Move:
        game = self.session.game
        return Flip(
            game.places[game.moons - 1]
            if game.turned is None
            else game.halves.index(game.halves[game.turned].partner)
        )

    def next_target(self, move: Move) -> Hashable | None:
        assert isinstance(move, Flip)
        return ("half", move.place)
