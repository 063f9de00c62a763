"""Memory on the table: halves turn over, meet or turn back, and gather by each child's pad."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from moontable.games.common.field import (
    FOURTEEN_SCALE,
    FOURTEEN_SPOTS,
    OPENING_SHUFFLE_AFTER,
    TURN,
    Field,
    Look,
    cue_fit,
    cue_miss,
    face,
    in_moon,
)
from moontable.games.common.game_scene import GameScene
from moontable.rules.events import Event, Matched, Missed, Shuffled, Turned
from moontable.rules.memory import Memory
from moontable.rules.moves import Flip, Move
from moontable.rules.pieces import Half
from moontable.session.game_session import GameSession
from moontable.stage.geometry import Point
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout

# Seconds from the second half turning over.
SLIDE_AFTER, WAKE_AFTER, COLLECT_AFTER = 0.6, 1.05, 2.1
TURN_BACK_AFTER = 1.8
MEETING_SCALE, WON_SCALE = 1.1, 0.3
TO_THE_PAD = Motion(0.7, leap=0.3)


class TriedHalf(NamedTuple):
    """One of a turn's two halves, since the second was turned over."""

    half: Half
    since: float
    meeting: Point | None  # None if the halves don't fit


class MemoryScene(GameScene[GameSession[Memory]]):
    """Two halves stay in view for a moment after the rules have passed the turn on."""

    def set_up(self) -> None:
        look: Look = "outline" if self.session.outlines else "cloud"
        self._field = Field(self, FOURTEEN_SPOTS, FOURTEEN_SCALE, look)
        self._turned: dict[int, Half] = {}
        self._tries: dict[int, TriedHalf] = {}
        if (place := self.session.game.turned) is not None:
            self._turned[place] = self.session.game.halves[place]

    def on_event(self, event: Event) -> None:
        now = self.now
        match event:
            case Shuffled():
                after = max(self.settles_at - now, 0) if self.session.game.turns else OPENING_SHUFFLE_AFTER
                self.animate_for(self._field.shuffle(self.session.game.halves, after))
            case Turned(place, half):
                self._skip_shuffle()
                self._turned[place] = half
                self._tries.pop(place, None)
                self.effects.sound("turn")
                game = self.session.game
                self.show_hand((game.turns - (game.turned is None)) % game.players, FOURTEEN_SPOTS[place])
            case Missed(_, places):
                self._tries |= {place: TriedHalf(self._turned.pop(place), now, None) for place in places}
                cue_miss(self.effects, places, SLIDE_AFTER)
                self.animate_for(TURN_BACK_AFTER + TURN.seconds)
            case Matched(player, places, moon):
                meeting = FOURTEEN_SPOTS[places[0]].towards(FOURTEEN_SPOTS[places[1]], 0.5)
                self._tries |= {place: TriedHalf(self._turned.pop(place), now, meeting) for place in places}
                cue_fit(self.effects, moon, meeting, WAKE_AFTER)
                self.cheer(player, WAKE_AFTER)
                self.animate_for(COLLECT_AFTER + TO_THE_PAD.seconds)

    def _skip_shuffle(self) -> None:
        if self._field.skip_shuffle():
            self._tries.clear()
        self.settles_at = self.now

    def _touched(self, place: int) -> None:
        if not self.accept_tap(place):
            return
        if self._field.out_of_date:
            self._skip_shuffle()
        else:
            self.play(Flip(place))

    def arrange_game(self, layout: Layout) -> None:
        game, field = self.session.game, self._field
        for place in game.places:
            if place in self._turned:
                layout.halo(place, field.spots[place], 236)
                field.put_lifted(layout, place, self._turned[place])
            elif not self._put_try(layout, place):
                field.put_resting(layout, place)
        for player in range(game.players):
            self._put_winnings(layout, player)
        if self.session.childs_turn:
            free = [place for place in game.places if place != game.turned]
            for place in free:
                layout.target(("half", place), field.spots[place], 200, partial(self._touched, place))
            self.offer(layout, field.keys(free))
            hinted, first = self.session.hint.place, game.turned is None
            if hinted is not None and self.turn_begun:
                field.put_twinkle(layout, hinted)
            spots, shows = [field.spots[p] for p in free], [] if hinted is None else [field.spots[hinted]]
            self.ask(layout, "turn-over" if first else "turn-another", spots, first, shows)

    def _put_try(self, layout: Layout, place: int) -> bool:
        """Draw a half that is still being looked at. False once it is done with."""
        attempt = self._tries.get(place)
        if attempt is None:
            return False
        half, since, meeting = attempt
        layout.expire_at(
            *(since + after for after in (SLIDE_AFTER, WAKE_AFTER, TURN_BACK_AFTER, COLLECT_AFTER))
        )
        if layout.now < since + (SLIDE_AFTER if meeting else TURN_BACK_AFTER):
            self._field.put_lifted(layout, place, half)
        elif meeting and layout.now < since + COLLECT_AFTER:
            self._field.put_joined(layout, place, half, meeting, MEETING_SCALE)
            if layout.now >= since + WAKE_AFTER:
                self._field.put_whole(layout, half.moon, meeting, MEETING_SCALE)
        else:
            return False
        return True

    def _put_winnings(self, layout: Layout, player: int) -> None:
        game, seat = self.session.game, self.seat(player)
        for count, place in enumerate(game.tower(player)):
            if self._put_try(layout, place):
                continue
            half, moon = game.halves[place], count if game.keep_one else count // 2
            centre = seat.spot(112 + 72 * (moon // 2) + 36 * (moon % 2), 114 + 64 * (moon % 2))
            at = in_moon(half, centre, WON_SCALE, angle=seat.angle)
            layout.put(
                ("half", place), face(half), at, WON_SCALE, seat.angle, layer=Layer.LIFTED, motion=TO_THE_PAD
            )

    def lesson_move(self) -> Move:
        game = self.session.game
        return Flip(
            game.places[6] if game.turned is None else game.halves.index(game.halves[game.turned].partner)
        )

    def next_target(self, move: Move) -> Hashable | None:
        assert isinstance(move, Flip)
        return ("half", move.place)
