"""The rally on the table: the countdown, the race for the button, and the hands being checked."""

import math
from collections.abc import Hashable
from functools import partial

from moontable.games.common.field import (
    OPENING_SHUFFLE_AFTER,
    TURN,
    Field,
    cue_fit,
    cue_miss,
)
from moontable.games.common.game_scene import GameScene
from moontable.games.common.track import Track
from moontable.games.rally.drawing import (
    SCALE,
    SPOTS,
    STOPS,
    put_mitten,
    put_search,
    put_track,
    show_button_first,
)
from moontable.games.rally.events import Counted, LastCall, WindowMissed, WindowOpened
from moontable.games.rally.search import Search
from moontable.games.rally.session import RallySession
from moontable.rules.events import Event, Matched, Missed, Moved, Shuffled, Turned
from moontable.rules.moves import Flip, Move
from moontable.rules.rally import Claim, Claimed, Restarted
from moontable.stage.geometry import Point
from moontable.stage.tween import PULSE, SHAKE
from moontable.ui.beam import GRACE_SECONDS
from moontable.ui.layout import WRONG_TRY, Layer, Layout, Offer, Prompt
from moontable.ui.seating import FigureSpot

# Seconds from the hands being checked.
SLIDE_AFTER, WAKE_AFTER, TURN_BACK_AFTER = 0.9, 1.35, 3.0


class RallyScene(GameScene[RallySession]):
    """Shows what the `RallySession` is doing, and hands it each touch. It decides nothing itself."""

    art = ("moon/", "die/", "icon/buzz")

    def set_up(self) -> None:
        game = self.session.game
        self._field = Field(self, SPOTS, SCALE, "outline")
        self._track = Track(self, [self.on_board(stop).moved(0, -18, self.facing) for stop in STOPS])
        self._wrong: list[int] = []
        self._found: Matched | None = None
        # By player. They stay on show while the round is judged.
        self._hands = {hand.player: hand.place for hand in game.hands}
        self._checked_at = -math.inf

    def on_event(self, event: Event) -> None:
        game = self.session.game
        match event:
            case Shuffled():
                checked = self._checked_at == self.now
                self.animate_for(
                    self._field.shuffle(
                        game.halves, TURN_BACK_AFTER + TURN.seconds if checked else OPENING_SHUFFLE_AFTER
                    )
                )
            case Counted():
                self.effects.sound("count")
                self.effects.flourish("die", PULSE)
            case Turned():
                self._field.skip_shuffle()
                self._wrong, self._hands, self._found, self.settles_at = [], {}, None, self.now
                self.effects.sound("go")
            case WindowOpened():
                if game.turns < game.players:
                    self.effects.say("claim")
            case WindowMissed(player):
                self.effects.sound("timeout")
                self.effects.flourish(("pad", self.seat_number(player)), SHAKE)
            case LastCall():
                self.effects.say("last-call")
            case Claimed(player, place):
                self._hands[player] = place
                self.effects.sound("claim")
            case Restarted():
                self.effects.say("again")
            case Missed(_, places):
                self._wrong += places
                cue_miss(self.effects, places, 0.5)
            case Matched(player, _, moon):
                self._found, self._checked_at = event, self.now
                cue_fit(self.effects, moon, SPOTS[event.places[0]], WAKE_AFTER)
                self.effects.say(
                    "nobody" if player == (game.turns - 1) % game.players else "fits", WAKE_AFTER
                )
            case Moved(player, step):
                self.cheer(player, self._track.walk(player, step, WAKE_AFTER + 0.5))
                self.animate_for(TURN_BACK_AFTER + 0.6)

    def arrange_game(self, layout: Layout) -> None:
        session, game = self.session, self.session.game
        layout.expire_at(*self._track.hop_times)
        layout.expire_at(*(self._checked_at + after for after in (SLIDE_AFTER, WAKE_AFTER, TURN_BACK_AFTER)))
        put_track(layout, game.track, self.facing)
        revealing = self.now < self._checked_at + TURN_BACK_AFTER
        for place, spot in enumerate(SPOTS):
            if place == game.shown:
                layout.halo("shown", spot, 240)
                self._field.put_lifted(layout, place, game.halves[place])
            elif not (revealing and self._put_checked(layout, place)):
                self._field.put_resting(layout, place)
            layout.target(("half", place), spot, 200, partial(self._touched, place))
        for player, place in self._hands.items() if session.search or revealing else ():
            self._put_hand(layout, player, place, revealing)
        if session.search:
            put_search(layout, session, session.search)
            for player in game.searchers:
                if self._sitting_out(player):
                    layout.expire_at(session.search.queue.may_slap_from(player))
                    self.put_snores(layout, player, self.pad_at(player))
            self._ask_searchers(layout, session.search)
            if (toucher := session.search.queue.toucher(self.now)) is not None:
                layout.offer = Offer(self._field.keys(game.free_places), [self.seat_number(toucher)])
        elif session.picked is not None:
            self._put_countdown(layout, SPOTS[session.picked])
        elif not game.over:
            self.offer(layout, self._field.keys(game.free_places))
            self.ask(layout, "show", [self.pad_at(game.player)] if session.beam_style else SPOTS)

    def _put_hand(self, layout: Layout, player: int, place: int, revealing: bool) -> None:
        """When the halves turn over the mittens draw back, and the right one goes along with its half."""
        found, angle = self._found, self.seat(player).angle
        if revealing and found and place in found.places and self.now >= self._checked_at + SLIDE_AFTER:
            place = found.places[0]
        back, scale = (132, 0.65) if revealing else (20, 0.85)
        put_mitten(layout, self.seat_number(player), SPOTS[place].moved(0, back, angle), scale)

    def _put_checked(self, layout: Layout, place: int) -> bool:
        found, half = self._found, self._field.half_at(place)
        if found is None or place not in (*found.places, *self._wrong):
            return False
        if place in self._wrong or self.now < self._checked_at + SLIDE_AFTER:
            self._field.put_lifted(layout, place, half)
        else:
            meeting = SPOTS[found.places[0]]
            self._field.put_joined(layout, place, half, meeting, SCALE)
            if self.now >= self._checked_at + WAKE_AFTER:
                self._field.put_whole(layout, found.moon, meeting, SCALE)
        return True

    def _put_countdown(self, layout: Layout, at: Point) -> None:
        layout.halo("shown", at, 240, self.seat(self.session.game.player).colour)
        if count := self.session.count:
            layout.die = count
            layout.put("cover", "moon/cloud", at, SCALE * 1.1, self.facing, layer=Layer.LIFTED)
            layout.put("die", f"die/{count}", at, 0.8, layer=Layer.ABOVE)

    def _ask_searchers(self, layout: Layout, search: Search) -> None:
        children = [player for player in self.session.awaited if not self.session.is_bot(player)]
        if children and search.queue.empty:
            game, what = self.session.game, "beam" if search.beam else "search"
            pads = [self.pad_at(player) for player in children]
            angle = self.seat(children[0]).angle if len(children) == 1 else self.facing
            first, correction = what if game.turns < 2 else None, None if search.beam else "button-first"
            layout.prompt = Prompt(first, what, game.turns, pads, angle, correction=correction)

    def _touched(self, place: int) -> object:
        counted = self.session.touch(place, self.now)
        self.handle_events()
        return None if counted else WRONG_TRY

    def stray_touch(self, at: Point) -> None:
        session, search = self.session, self.session.search
        if search is None:
            self._wait_for_the_half(at)
        elif window := search.queue.window:
            for place in session.game.free_places:
                self.effects.flourish(("symbol", self.seat_number(window.player), place), PULSE)
        else:
            for player in filter(self.ready, session.lineup.children):
                show_button_first(self.effects, at, self.seat_number(player))

    def stray_slap(self, seat: int) -> None:
        if self.session.search is None:
            self._wait_for_the_half(self.pad_of(seat))
        else:
            # Whatever says why it didn't count: their mitten is down or waiting, or they are resting.
            self.effects.flourish(("mitten", seat), PULSE)
            self.effects.flourish(("zzz", self.session.lineup.player_at(seat)), PULSE)

    def _wait_for_the_half(self, at: Point) -> None:
        if self.session.picked is not None:
            self.effects.flourish("die", SHAKE)
        elif at != self.pad_at(self.session.game.player):
            self.show_whose_turn(at)

    def lit(self, player: int) -> bool:
        search = self.session.search
        if search is None:
            return self.session.choosing and super().lit(player)
        if search.beam:
            return player in search.queue.searching and not search.queue.queued(player)
        window = search.queue.window
        return window is not None and window.player == player and self.now >= window.opens

    def ready(self, player: int) -> bool:
        search = self.session.search
        return search is not None and player in search.queue.searching and not self._sitting_out(player)

    def in_turn(self, player: int) -> bool:
        return self.session.search is None and self.lit(player)

    def _sitting_out(self, player: int) -> bool:
        """Resting after a window that ran out, or out for the round."""
        search = self.session.search
        if search is None or player not in self.session.game.searchers or search.queue.queued(player):
            return False
        return self.now < search.queue.may_slap_from(player)

    def pose(self, player: int) -> str:
        return "doze" if self._sitting_out(player) else super().pose(player)

    def figure_at(self, player: int) -> FigureSpot:
        if self.dozing(player):
            return super().figure_at(player)
        return self._track.spot(player)

    def lesson_move(self) -> Move | None:
        game = self.session.game
        if game.shown is None:
            return Flip(game.free_places[2])
        if not game.searchers:
            return None
        answer = game.halves.index(game.halves[game.shown].partner)
        return Claim(game.searchers[0], answer if answer in game.free_places else game.free_places[0])

    def next_target(self, move: Move) -> Hashable | None:
        session, search = self.session, self.session.search
        if isinstance(move, Flip):
            start = (
                ("pad", self.seat_number(session.game.player)) if session.beam_style else ("half", move.place)
            )
            return start if session.choosing else None
        assert isinstance(move, Claim)
        if search is None:
            return None
        if search.queue.toucher(self.now) == move.player:
            return ("half", move.place)
        in_beam = search.beam is None or search.beam.place_at(self.now + GRACE_SECONDS) == move.place
        ready = in_beam and self.now >= search.queue.may_slap_from(move.player)
        return ("pad", self.seat_number(move.player)) if ready else None
