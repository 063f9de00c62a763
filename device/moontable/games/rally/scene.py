"""The rally on the table: the countdown, the race for the button, and the hands being checked."""

import math
from collections.abc import Hashable

from moontable.games.common.buzzing.drawing import put_mitten
from moontable.games.common.buzzing.events import Counted
from moontable.games.common.buzzing.scene import BuzzScene
from moontable.games.common.field import (
    OPENING_SHUFFLE_AFTER,
    TURN,
    Field,
    cue_fit,
    cue_miss,
)
from moontable.games.common.scenery import put_scenery
from moontable.games.common.track import Track
from moontable.games.rally.drawing import SCALE, SPOTS, pawn_spots, track_poses, track_props
from moontable.games.rally.parade import parade_spot, put_parade
from moontable.games.rally.search import LastCall
from moontable.games.rally.session import RallySession
from moontable.rules.events import Claimed, Event, Matched, Missed, Moved, Shuffled, Turned
from moontable.rules.moves import Flip, Move
from moontable.rules.rally import Restarted
from moontable.stage.geometry import Point
from moontable.ui.layout import MOONLIGHT, Layout
from moontable.ui.seating import FigureSpot

# Seconds from the hands being checked.
SLIDE_AFTER, WAKE_AFTER, TURN_BACK_AFTER = 0.9, 1.35, 3.0


class RallyScene(BuzzScene[RallySession]):
    """The starter picks, the others race, and the hands stay on show while they are checked."""

    art = (*BuzzScene.art, "race/")

    def set_up(self) -> None:
        game = self.session.game
        self.field = Field(self, SPOTS, SCALE, "outline")
        self._track = Track(self, pawn_spots(self.facing))
        self._wrong: list[int] = []
        self._found: Matched | None = None
        # By player. They stay on show while the round is judged.
        self._hands = {hand.player: hand.place for hand in game.hands}
        self._checked_at = -math.inf
        self._honoured = False  # whether the voice has explained a quick child's wait

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        game = self.session.game
        match event:
            case Shuffled():
                checked = self._checked_at == self.now
                self.animate_for(
                    self.field.shuffle(
                        game.halves, TURN_BACK_AFTER + TURN.seconds if checked else OPENING_SHUFFLE_AFTER
                    )
                )
            case Turned():
                self.field.skip_shuffle()
                self._wrong, self._hands, self._found, self.settles_at = [], {}, None, self.now
            case Counted(0) if not self._honoured and any(map(self.wait_left, game.searchers)):
                self._honoured = True
                self.effects.announce("champion", 0.0)
            case LastCall():
                self.effects.say("last-call")
            case Claimed(player, place):
                self._hands[player] = place
            case Restarted():
                self.effects.say("again")
            case Missed(_, places):
                self._wrong += places
                cue_miss(self.effects, places, 0.5)
            case Matched(player, _, moon):
                self._found, self._checked_at = event, self.now
                cue_fit(self.effects, moon, SPOTS[event.places[0]], WAKE_AFTER)
                self.effects.say("fits" if event.found else "nobody", WAKE_AFTER)
            case Moved(player, step):
                self.cheer(player, self._track.walk(player, step, WAKE_AFTER + 0.5))
                self.animate_for(TURN_BACK_AFTER + 0.6)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        put_scenery(layout, self, track_props(self.facing))

    def arrange_game(self, layout: Layout) -> None:
        session, game = self.session, self.session.game
        layout.expire_at(*self._track.hop_times)
        layout.expire_at(*(self._checked_at + after for after in (SLIDE_AFTER, WAKE_AFTER, TURN_BACK_AFTER)))
        layout.poses |= track_poses(self.facing)
        revealing = self.now < self._checked_at + TURN_BACK_AFTER
        for place, spot in enumerate(SPOTS):
            if place == game.shown:
                layout.halo("shown", spot, 240)
                self.field.put_lifted(layout, place, game.halves[place])
            elif not (revealing and self._put_checked(layout, place)):
                self.field.put_resting(layout, place)
            self.put_target(layout, place)
        for player, place in self._hands.items() if session.search or revealing else ():
            self._put_hand(layout, player, place, revealing)
        if session.search:
            self.put_race(layout, session.search)
            self._put_ring(layout)
            self._put_parades(layout)
        elif session.picked is not None:
            layout.halo("shown", SPOTS[session.picked], 240, self.seat(game.player).colour)
            self.put_count(layout, SPOTS[session.picked])
        elif not game.over:
            self.offer(layout, self.field.keys(game.free_places))
            self.ask(layout, "show", [self.pad_at(game.player)] if session.beam_style else SPOTS)

    def _put_hand(self, layout: Layout, player: int, place: int, revealing: bool) -> None:
        """When the halves turn over the mittens draw back, and the right one goes along with its half."""
        found, angle = self._found, self.seat(player).angle
        if revealing and found and place in found.places and self.now >= self._checked_at + SLIDE_AFTER:
            place = found.places[0]
        back, scale = (132, 0.65) if revealing else (20, 0.85)
        put_mitten(layout, self.seat_number(player), SPOTS[place].moved(0, back, angle), scale)

    def _put_checked(self, layout: Layout, place: int) -> bool:
        found, half = self._found, self.field.half_at(place)
        if found is None or place not in (*found.places, *self._wrong):
            return False
        if place in self._wrong or self.now < self._checked_at + SLIDE_AFTER:
            self.field.put_lifted(layout, place, half)
        else:
            meeting = SPOTS[found.places[0]]
            self.field.put_joined(layout, place, half, meeting, SCALE)
            if self.now >= self._checked_at + WAKE_AFTER:
                self.field.put_whole(layout, found.moon, meeting, SCALE)
        return True

    def _put_parades(self, layout: Layout) -> None:
        """A symbol keeps the sandman's place on the track."""
        for player in self.session.game.searchers:
            if wait_left := self.wait_left(player):
                seat, pawn = self.seat_number(player), self._track.spot(player)
                put_parade(layout, seat, wait_left)
                layout.put(("place", seat), f"symbol/{seat + 1}", pawn.at, pawn.scale, self.facing)

    def _put_ring(self, layout: Layout) -> None:
        if (ring := self.session.ring) and (shown := self.session.game.shown) is not None:
            layout.expire_at(ring[0])
            if layout.now >= ring[0]:
                layout.timer("search", SPOTS[shown], (350, 240), ring[1], MOONLIGHT)

    def too_soon(self, at: Point) -> None:
        if self.session.counting:
            super().too_soon(at)
        elif at != self.pad_at(self.session.game.player):
            self.show_whose_turn(at)

    def lit(self, player: int) -> bool:
        if self.session.choosing:
            return player == self.session.game.player and self.turn_begun
        return super().lit(player)

    def in_turn(self, player: int) -> bool:
        return self.session.search is None and self.lit(player)

    def figure_at(self, player: int) -> FigureSpot:
        if self.dozing(player):
            return super().figure_at(player)
        if wait_left := self.wait_left(player):
            return parade_spot(self.seat_number(player), wait_left)
        return self._track.spot(player)

    def pose(self, player: int) -> str:
        return "hop" if self.wait_left(player) else super().pose(player)

    def lesson_move(self) -> Move | None:
        game = self.session.game
        return Flip(game.free_places[2]) if game.shown is None else super().lesson_move()

    def next_target(self, move: Move) -> Hashable | None:
        session = self.session
        if not isinstance(move, Flip):
            return super().next_target(move)
        start = ("pad", self.seat_number(session.game.player)) if session.beam_style else ("half", move.place)
        return start if session.choosing else None
