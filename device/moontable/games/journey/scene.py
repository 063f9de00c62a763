"""The journey on the table: the die tumbles, a moon shines, and a half is tried against it."""

import math
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from moontable.games.common.field import (
    OPENING_SHUFFLE_AFTER,
    TURN,
    Field,
    Look,
    cue_fit,
    cue_miss,
    in_moon,
)
from moontable.games.common.moon_scene import MoonScene
from moontable.games.common.scenery import put_scenery
from moontable.games.common.track import HOP_SECONDS, Track
from moontable.games.journey.road import LANDMARKS, STOPS, die_spot, pawn_spots, road_poses, road_props
from moontable.rules.events import Event, Matched, Missed, Moved, Shuffled, Turned
from moontable.rules.hints import NO_HINT
from moontable.rules.journey import Journey, Rolled
from moontable.rules.moves import Flip, Move, Throw
from moontable.rules.pieces import MOONS, Half
from moontable.session.game_session import GameSession
from moontable.stage.geometry import Point
from moontable.stage.tween import PULSE, WRIGGLE, Motion
from moontable.ui.layout import MOONLIGHT, Layer, Layout
from moontable.ui.seating import FigureSpot, spare_spot

SCALE = 0.66
ASIDE_SCALE = 0.54  # the other moons draw back while one shines
SPOTS = tuple(Point(960 + 196 * (place - 3), 786) for place in range(7))
TUMBLE_COUNT, TUMBLE_SECONDS = 5, 0.22  # under five faces a second
# Seconds from the half turning over.
TRAVEL_AFTER, VERDICT_AFTER, GO_BACK_AFTER, TURN_BACK_AFTER = 0.55, 1.0, 2.0, 2.5
SET_OFF_AFTER = VERDICT_AFTER + 0.3
MISFIT_GAP = 90


class Attempt(NamedTuple):
    """A half that is being tried against a moon of the road, since it was turned over."""

    half: Half
    target: int
    since: float


class JourneyScene(MoonScene[GameSession[Journey]]):
    """The pawns hop along the road from moon to moon, and the LED die tumbles with the one on the screen."""

    art = ("moon/cloud", "die/", "road/")
    miss_shows_after = VERDICT_AFTER

    def set_up(self) -> None:
        game = self.session.game
        look: Look = "outline" if self.session.outlines else "cloud"
        self._stops = [self.on_board(stop) for stop in STOPS]
        self.field = Field(self, [self.on_board(spot) for spot in SPOTS], SCALE, look)
        self._track = Track(self, pawn_spots(self.facing))
        self._tries: dict[int, Attempt] = {}
        self._faces = [game.face or game.die]  # the tumble, ending on the face that counts
        self._rolled_at = -math.inf
        self._target = game.target or 1

    def on_event(self, event: Event) -> None:
        now, game = self.now, self.session.game
        match event:
            case Shuffled():
                self.animate_for(
                    self.field.shuffle(
                        game.halves, TURN_BACK_AFTER + TURN.seconds if game.turns else OPENING_SHUFFLE_AFTER
                    )
                )
            case Rolled(_, rolled, target):
                # By the time that the die lands, the halves must be lying as they really do.
                if self.field.skip_shuffle():
                    self._tries.clear()
                self._faces = [
                    (rolled - 1 + 5 * (tumble - TUMBLE_COUNT)) % game.die + 1
                    for tumble in range(TUMBLE_COUNT + 1)
                ]
                self._rolled_at, self._target, self.settles_at = (
                    now,
                    target,
                    now + TUMBLE_COUNT * TUMBLE_SECONDS,
                )
                for tumble in range(TUMBLE_COUNT):
                    self.effects.sound("tumble", tumble * TUMBLE_SECONDS)
                self.effects.sound("land", TUMBLE_COUNT * TUMBLE_SECONDS)
                self.effects.flourish(("track", target), PULSE, TUMBLE_COUNT * TUMBLE_SECONDS)
            case Turned(place, half):
                self._rolled_at = -math.inf
                self._tries[place] = Attempt(half, self._target, now)
                self.effects.sound("turn")
                self.show_hand(self.session.last_mover, self.field.spots[place])
                self.animate_for(TURN_BACK_AFTER + TURN.seconds)
            case Missed(_, places):
                cue_miss(self.effects, places, VERDICT_AFTER)
            case Matched(_, _, moon):
                cue_fit(self.effects, moon, self._stops[moon], VERDICT_AFTER)
            case Moved(player, step):
                arrives = self._track.walk(player, step, SET_OFF_AFTER)
                self._cue_wayside(step, arrives)
                self.cheer(player, arrives)
                self.animate_for(arrives + 0.8)

    def _cue_wayside(self, last: int, arrives: float) -> None:
        """Each moon gives as the pawn lands on it, and each landmark waves it on."""
        for moon in range(last, 0, -1):
            lands = arrives - (last - moon) * HOP_SECONDS
            if lands < SET_OFF_AFTER + HOP_SECONDS / 2:
                return
            self.effects.flourish(("track", moon), PULSE, lands)
            for landmark in LANDMARKS:
                if landmark.beyond == moon - 1:
                    self.effects.flourish(("landmark", landmark.name), WRIGGLE, lands - HOP_SECONDS / 2)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        put_scenery(layout, self, road_props(self.facing, self.session.game.target))

    def arrange_game(self, layout: Layout) -> None:
        game, field, facing = self.session.game, self.field, self.facing
        layout.expire_at(*self._track.hop_times)
        layout.poses |= road_poses(facing, frozenset(self._track.steps))
        shining = self._put_die(layout)
        for moon in MOONS:
            nose = Half(moon, nose=True)
            scale = ASIDE_SCALE if shining and moon != self._target else SCALE
            at = in_moon(nose, self._stops[moon], scale, angle=facing)
            layout.put(("track", moon), self.field.moons.face(nose), at, scale, facing)
        hint = self.session.hint if shining else NO_HINT
        for place in range(len(SPOTS)):
            if not self._put_try(layout, place):
                field.put_resting(layout, place, dim=place in hint.ruled_out)
        if hint.place is not None:
            field.put_twinkle(layout, hint.place)
        if not self.session.childs_turn:
            return
        if game.target is None:
            die = spare_spot(self.seat_number(game.player))
            layout.target("die", die, 124, partial(self.play, Throw()))
            self.offer(layout, ["die"])
            self.ask(layout, "roll", [self.pad_at(game.player), die])
            return
        for place, spot in enumerate(field.spots):
            layout.target(("half", place), spot, 190, partial(self.play, Flip(place)))
        # Not before, or the slaps that cheer the die on would spend the turn.
        if shining:
            self.offer(layout, field.keys(range(len(SPOTS))))
        shows = [field.spots[place] for place in hint.narrow(range(len(SPOTS)))]
        self.ask(layout, "seek", field.spots, opens_turn=False, shows=shows)

    def _put_try(self, layout: Layout, place: int) -> bool:
        if place not in self._tries:
            return False
        half, target, since = self._tries[place]
        layout.expire_at(
            *(since + after for after in (TRAVEL_AFTER, VERDICT_AFTER, GO_BACK_AFTER, TURN_BACK_AFTER))
        )
        if layout.now >= since + TURN_BACK_AFTER:
            return False
        if layout.now < since + TRAVEL_AFTER or layout.now >= since + GO_BACK_AFTER:
            self.field.put_lifted(layout, place, half)
            return True
        fits = half.moon == target
        self.field.put_joined(layout, place, half, self._stops[target], SCALE, 0 if fits else MISFIT_GAP)
        if fits and layout.now >= since + VERDICT_AFTER:
            self.field.put_whole(layout, target, self._stops[target], SCALE)
        return True

    def _put_die(self, layout: Layout) -> bool:
        """True if it has landed beside its target."""
        game = self.session.game
        turns_at = [self._rolled_at + tumble * TUMBLE_SECONDS for tumble in range(1, len(self._faces))]
        layout.expire_at(*turns_at)
        tumble = sum(layout.now >= moment for moment in turns_at)
        shown, landed = self._faces[tumble], tumble == len(self._faces) - 1
        trying = any(layout.now < attempt.since + GO_BACK_AFTER for attempt in self._tries.values())
        if game.target is None and not trying:
            self._offer_die(layout, shown)
            return False
        layout.die = shown
        beside = die_spot(self._target, self.facing)
        way = 1 if landed else (tumble + 1) / TUMBLE_COUNT
        at = spare_spot(self.seat_number(game.player)).towards(beside, way)
        angle = 0 if landed else 70 * (tumble + 1)
        roll = Motion(TUMBLE_SECONDS, steady=not self.context.settings.table.calm)
        layout.put("die", f"die/{shown}", at, 0.62, angle, layer=Layer.ABOVE, motion=roll)
        if landed:
            stop = self._stops[self._target]
            layout.halo(self._target, stop, 200)
            layout.put(("kerb", self._target), "fx/hoop", stop, 0.48, tint=MOONLIGHT, layer=Layer.FLOOR)
        return landed

    def _offer_die(self, layout: Layout, shown: int) -> None:
        game = self.session.game
        if game.over:
            return
        at, angle = spare_spot(self.seat_number(game.player)), self.seat(game.player).angle
        layout.put("die", f"die/{shown}", at, 0.7, angle, layer=Layer.LIFTED, motion=Motion(0.6, leap=0.2))

    def figure_at(self, player: int) -> FigureSpot:
        if self.dozing(player):
            return super().figure_at(player)
        return self._track.spot(player)

    def lesson_move(self) -> Move:
        game = self.session.game
        return Throw() if game.target is None else Flip(game.halves.index(Half(game.target, nose=False)))

    def next_target(self, move: Move) -> Hashable | None:
        return (
            ("half", move.place)
            if isinstance(move, Flip)
            else ("pad", self.seat_number(self.session.game.player))
        )
