"""The warm-up: drag a half to the one that fits it, or touch one and then the other."""

import math
from collections.abc import Hashable
from functools import partial
from itertools import chain
from typing import NamedTuple

from moontable.games.common.beam_queue import BeamQueue
from moontable.games.common.field import (
    OPENING_SHUFFLE_AFTER,
    Field,
    cue_fit,
    cue_miss,
)
from moontable.games.common.moon_scene import MoonScene
from moontable.games.warmup.drawing import put_bump, put_jammed, put_shadow
from moontable.games.warmup.helper import MISSES_BEFORE_STAYING, PairHelper
from moontable.games.warmup.picks import Picks
from moontable.inputs.events import Press
from moontable.rules.events import Event, Matched, Missed, Shuffled
from moontable.rules.moves import Move
from moontable.rules.warmup import Pair, Warmup
from moontable.session.game_session import GameSession
from moontable.stage.geometry import Point
from moontable.stage.spreads import spread
from moontable.stage.tween import HOP
from moontable.ui.layout import Layer, Layout, Offer, Prompt, Target

# Seconds from the two halves being tried.
MEET_AFTER, PART_AFTER, SHRINK_AFTER = 0.45, 1.6, 1.9
# At scale 1: how near the right half pulls a carried one, and a dropped one. A wrong one must be hit.
SNAP_REACH, DROP_REACH, WRONG_REACH = 224, 342, 145
WRONG_TRAVEL = 236  # less is a tap that slid towards a neighbour


class PairTry(NamedTuple):
    """One of two halves that have been brought together."""

    meeting: int  # the place where they meet
    since: float
    side: int = 0  # of two that don't fit: -1 for the left one, and 1 for the right


class WarmupScene(MoonScene[GameSession[Warmup]]):
    """Nobody has a turn, so every lamp is on and anyone may touch."""

    def set_up(self) -> None:
        self.field = Field(self, *spread(self.session.game.moons), "face")
        self._targets = [self._target(place) for place in range(len(self.field.spots))]
        self._helper = PairHelper()
        self._picks = Picks()
        self._tries: dict[int, PairTry] = {}  # by place
        self._slapped_at = -math.inf
        self._beam_queue = BeamQueue(self.effects)

    def on_event(self, event: Event) -> None:
        match event:
            case Shuffled():
                self.animate_for(self.field.shuffle(self.session.game.halves, OPENING_SHUFFLE_AFTER))
            case Missed(_, (first, second)):
                left, right = sorted((first, second), key=lambda p: not self.session.game.halves[p].nose)
                self._tries |= {left: PairTry(second, self.now, -1), right: PairTry(second, self.now, 1)}
                self._picks.missed((first, second), self.now)
                cue_miss(self.effects, (first, second), MEET_AFTER)
                self._helper.missed(first, self.now + PART_AFTER)
                self.effects.flourish(("half", self.session.game.partner_place(first)), HOP, PART_AFTER + 0.3)
                if self._helper.misses == MISSES_BEFORE_STAYING:
                    self.effects.say("misfit", PART_AFTER - 0.8)
            case Matched(_, (first, second), moon):
                self._tries |= dict.fromkeys((first, second), PairTry(second, self.now))
                self._helper.matched()
                self.effects.sound("lay", MEET_AFTER - 0.1)
                cue_fit(self.effects, moon, self.field.spots[second], MEET_AFTER)
                self.effects.say("fits", MEET_AFTER)
                self.animate_for(SHRINK_AFTER)
                for player in range(self.session.game.players):
                    self.cheer(player, MEET_AFTER)

    # What the children do.

    def press(self, press: Press) -> bool:
        self._slapped_at = self.now
        return super().press(press)

    def _chosen(self, place: int) -> None:
        """By a tap, or by the moonbeam if a slap has come in this same step."""
        unseen = self.field.out_of_date
        self.field.skip_shuffle()
        if unseen or not self.accept_tap(place):
            return
        picks, children, by_button = self._picks, len(self.lobby.children), self._slapped_at == self.now
        partner = self.session.game.partner_place(place)
        first = partner if picks.wants_partner(partner, self.now) else picks.in_hand(children, by_button)
        if picks.waiting == [place] and children <= 1:
            picks.remove([place])  # among several, a second tap may be another child's
        elif (
            first is None or first == place or (first != partner and place in picks.waiting and not by_button)
        ):
            picks.add(place, by_button)
        else:
            self.drags.end(("half", place))
            self._try(first, place)
            if by_button:
                self._beam_queue.pass_on(self.now)

    def _carried(self, place: int, at: Point) -> None:
        partner = self.session.game.partner_place(place)
        if math.dist(at, self._lies_at(partner)) < SNAP_REACH * self.field.scale:
            self._try(place, partner)

    def _dropped(self, place: int, at: Point) -> bool:
        game, scale = self.session.game, self.field.scale
        away = {other: math.dist(at, self._lies_at(other)) / scale for other in game.places if other != place}
        nearest, partner = min(away, key=away.__getitem__), game.partner_place(place)
        from_home = math.dist(at, self.field.spots[place]) / scale
        if away[nearest] < WRONG_REACH and from_home > WRONG_TRAVEL:
            self._try(place, nearest)
        elif away[partner] < min(DROP_REACH, from_home):
            self._try(place, partner)
        return self.session.game is not game

    def _try(self, first: int, second: int) -> None:
        """Another child's chosen half stays chosen, and a half in their hand is not pulled into a miss."""
        self._picks.remove((first, second))
        self.drags.end(("half", first))
        self.play(Pair(first, second))

    def stray_slap(self, seat: int) -> None:
        self._beam_queue.ask(seat)

    def _lies_at(self, place: int) -> Point:
        return self.drags.at(("half", place)) or self.field.spots[place]

    # What they see.

    def arrange_game(self, layout: Layout) -> None:
        game, helper = self.session.game, self._helper
        for _, since, _ in self._tries.values():
            layout.expire_at(since + MEET_AFTER, since + PART_AFTER, since + SHRINK_AFTER)
        for place in range(len(game.halves)):
            if game.halves[place].moon in game.whole:
                self._put_matched(layout, place)
        if game.over:
            return
        carried = (place for place in game.places if self.drags.at(("half", place)))
        in_hand = next(chain(self._picks.waiting, carried), None)
        layout.expire_at(helper.shows_from, helper.shows_until)
        pair, showing = helper.pair(game, in_hand), helper.showing(in_hand, layout.now)
        for place in game.places:
            self._put_half(layout, place, dim=showing and helper.dims and place not in pair)
        if showing:
            self._put_answer(layout, *pair)
        self._offer_halves(layout, pair, hinted=showing or helper.stays)

    def _put_matched(self, layout: Layout, place: int) -> None:
        half, field = self.session.game.halves[place], self.field
        # One that was whole before the game was resumed lies at its nose's place.
        resumed = PairTry(place if half.nose else self.session.game.partner_place(place), -math.inf)
        meeting, since, _ = self._tries.get(place, resumed)
        at, key = self.field.spots[meeting], ("whole", half.moon)
        if layout.now < since + MEET_AFTER:
            field.put_joined(layout, place, half, at, field.scale)
        elif place == meeting and layout.now < since + SHRINK_AFTER:
            field.put_whole(layout, half.moon, at, field.scale)
        elif place == meeting:
            layout.put(
                key, field.moons.whole(half.moon), at, 0.66 * field.scale, self.facing, layer=Layer.FLOOR
            )

    def _put_half(self, layout: Layout, place: int, dim: bool) -> None:
        half, field, key = self.session.game.halves[place], self.field, ("half", place)
        tried, held = self._tries.get(place), self.drags.at(key)
        if held and not field.out_of_date:
            field.put_carried(layout, place, half, held)
        elif place in self._picks.waiting:
            layout.halo(place, field.spots[place], 336 * field.scale)
            field.put_lifted(layout, place, half, scale=field.scale * 1.18)
        elif tried and layout.now < tried.since + PART_AFTER:
            put_jammed(layout, field, place, half, field.spots[tried.meeting], tried.side)
            if layout.now >= tried.since + MEET_AFTER:
                put_bump(layout, field, place, field.spots[tried.meeting], tried.side)
        else:
            field.put_resting(layout, place, dim)
        target = self._targets[place]
        layout.targets[key] = target._replace(drop=None) if field.out_of_date else target

    def _target(self, place: int) -> Target:
        drop, carry = partial(self._dropped, place), partial(self._carried, place)
        return self.field.target(place, partial(self._chosen, place))._replace(drop=drop, carry=carry)

    def _put_answer(self, layout: Layout, place: int, partner: int) -> None:
        self.field.put_twinkle(layout, partner)
        if (lying := layout.poses["half", place].sprite).at == self.field.spots[place]:
            put_shadow(layout, self.field, place, lying, self.session.game.halves[partner])

    def _offer_halves(self, layout: Layout, pair: tuple[int, int], hinted: bool) -> None:
        game, waiting = self.session.game, self._picks.waiting
        chosen = self._picks.in_hand(len(self.lobby.children), by_button=True)
        # A nose needs a hollow, which halves the moonbeam's way.
        places = [p for p in game.places if chosen is None or game.halves[p].nose != game.halves[chosen].nose]
        left_to_do = [place for place in pair if place not in waiting]
        best = left_to_do[0] if chosen is None else game.partner_place(chosen)
        first = ("half", best) if hinted else None
        seats = self._beam_queue.seats(layout, self.lobby.children)
        layout.offer = Offer(self.field.keys(places), seats, first, shared=len(self.lobby.children) > 1)
        if self.settled:
            spots, shows = ([self.field.spots[place] for place in each] for each in (places, left_to_do))
            words = None if game.turns or waiting else "pair"
            layout.prompt = Prompt(words, "pair", (len(game.whole), *waiting), spots, self.facing, shows)

    def lit(self, player: int) -> bool:
        return True

    def lesson_move(self) -> Move:
        game = self.session.game
        return Pair(game.places[0], game.partner_place(game.places[0]))

    def next_target(self, move: Move) -> Hashable | None:
        assert isinstance(move, Pair)
        # Among several children a wrong half only waits beside the first, and the right one is still to find.
        places = (move.first, move.second, self.session.game.partner_place(move.first))
        return ("half", next(place for place in places if place not in self._picks.waiting))

    def drop_spot(self, move: Move) -> Point | None:
        assert isinstance(move, Pair)
        return self.field.spots[move.first if move.first in self._picks.waiting else move.second]
