"""The comet on the table: eight outlines, a nose in the middle, and the race between them."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from moontable.games.comet.drawing import (
    PATH_PROPS,
    SCALE,
    SHOWN_SCALE,
    SPOTS,
    TO_THE_PAD,
    nose_spot,
    path_poses,
    prize_pose,
    put_best,
    put_flight,
    put_glimmer,
    put_window,
    round_poses,
)
from moontable.games.comet.session import CometSession
from moontable.games.common.buzzing.drawing import put_mitten
from moontable.games.common.buzzing.scene import EXPLAINED_ROUNDS, BuzzScene
from moontable.games.common.field import TURN, Field, cue_fit, cue_miss, in_moon
from moontable.games.common.moon_set import name_of
from moontable.games.common.scenery import put_scenery
from moontable.rules.comet import ROUNDS, Escaped
from moontable.rules.events import Event, Matched, Missed, NewMoons
from moontable.rules.moves import Claim, Move
from moontable.rules.pieces import Half
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point
from moontable.stage.seats import Colour
from moontable.ui.layout import MOONLIGHT, Layer, Layout, Offer, Prompt

# Seconds from the end of a round.
SLIDE_AFTER, WAKE_AFTER, SLIP_AWAY_AFTER, CLEAR_AFTER = 0.6, 1.05, 2.3, 2.7
WRONG_SECONDS = 1.3  # for which a wrong half stays


class Verdict(NamedTuple):
    """How a round ended, with its own field, since the rules have cut the next round's moons already."""

    field: Field
    noses: dict[Point, Half]  # those whose partners are shown, by where they meet them
    winner: int | None
    gone: frozenset[int]
    since: float


class CometScene(BuzzScene[CometSession]):
    """Each round's moons are new, so it has a new field, and new art to preload."""

    art = (*BuzzScene.art, "comet/", "icon/play")
    _verdict: Verdict | None = None  # it outlasts the board being turned to a child who has slapped at last

    def set_up(self) -> None:
        game = self.session.game
        self.field = Field(self, SPOTS, SCALE, "outline")
        if not game.over:
            self.best = self.lobby.best(self.session.lineup)
        self._round = game  # as it was dealt
        self._wrong = dict.fromkeys(game.hands, -math.inf)  # and when each went down

    def art_to_preload(self) -> Iterable[str]:
        return (*super().art_to_preload(), *map(self.prize, range(self.session.game.turns)))

    def moons_art(self) -> Iterable[str]:
        """Of most moons, only the hollow's outline is ever seen."""
        rounds = [(self.field.moons, self._round.sought)]
        if verdict := self._verdict:
            rounds.append((verdict.field.moons, tuple(nose.moon for nose in verdict.noses.values())))
        for moons, sought in rounds:
            yield from (moons.back(Half(moon, nose=False)) for moon in moons.numbers)
            for moon in sought:
                yield from (moons.whole(moon), *(moons.face(Half(moon, nose)) for nose in (True, False)))

    def prize(self, turn: int) -> str:
        return f"{name_of(self.session.game.prizes[turn])}-whole"

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        match event:
            case Missed(player, (place,)):
                self._wrong[Claim(player, place)] = self.now
                cue_miss(self.effects, [place], 0.3)
            case Matched(player, _, moon):
                self._end_round({CENTRE: Half(moon, nose=True)}, player)
                cue_fit(self.effects, moon, CENTRE, WAKE_AFTER)
                self.effects.say("fits", WAKE_AFTER)
                self.cheer(player, WAKE_AFTER)
            case Escaped():
                self._end_round({at: nose for at, nose, _ in self._noses()}, None)
                self.effects.say("nobody", SLIDE_AFTER)
            case NewMoons() if self._verdict:
                self.field, self.art_edition = Field(self, SPOTS, SCALE, "outline"), self.session.game.turns
                self.effects.sound("deal", CLEAR_AFTER)
                if self.session.game.own_noses and not self._round.own_noses:
                    self.effects.say("own-noses", CLEAR_AFTER + 0.6)
                self._round = self.session.game
            case NewMoons() if self._round.own_noses:
                self.effects.say("own-noses", 0.3)

    def _end_round(self, noses: dict[Point, Half], winner: int | None) -> None:
        earlier = (hand.place for hand, since in self._wrong.items() if since < self.now)
        gone = frozenset(() if self._round.own_noses else earlier)
        self._verdict, self._wrong = Verdict(self.field, noses, winner, gone, self.now), {}
        self.animate_for(CLEAR_AFTER + TO_THE_PAD.seconds)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        put_scenery(layout, self, PATH_PROPS)

    def arrange_game(self, layout: Layout) -> None:
        verdict, judged = self._verdict, self.session.game.turns
        layout.poses |= path_poses(self.facing)
        if verdict and layout.now < verdict.since + CLEAR_AFTER:
            self._put_verdict(layout, verdict)
            judged -= 1
        elif self.session.deserted:
            self._put_way_on(layout)
        elif not self.session.game.over:
            self._put_round(layout)
        self._put_scores(layout, judged)

    def _put_way_on(self, layout: Layout) -> None:
        """Any touch or slap will do, and the session hears of those anyway."""
        layout.put("play on", "icon/play", CENTRE, 1.0, self.facing)
        layout.target("play on", CENTRE, 260, lambda: None)
        layout.offer = Offer(["play on"], self.lobby.children)
        layout.prompt = Prompt("resume", spots=[CENTRE], angle=self.facing)

    def _put_round(self, layout: Layout) -> None:
        game, search = self.session.game, self.session.search
        for place in game.free_places:
            self.field.put_resting(layout, place)
            self.put_target(layout, place)
        for hand, since in self._wrong.items():
            player, place = hand.player, hand.place
            if layout.now < since + WRONG_SECONDS:
                layout.expire_at(since + WRONG_SECONDS)
                self.field.put_resting(layout, place)
                self._put_hand(layout, player, SPOTS[place])
            self.put_snores(layout, player, self.pad_at(player))
        if search is None or game.on_show is None:
            self.put_count(layout, CENTRE)
            return
        for at, nose, tint in self._noses():
            put_window(layout, at, tint)
            self._put_nose(layout, self.field, nose, at)
        for player in game.searchers:
            layout.expire_at(search.glimmers_at(player))
            if layout.now >= search.glimmers_at(player):
                put_glimmer(layout, game.answer_for(player), self.seat(player))
        put_flight(layout, search, self.facing, ring=not (self.session.alone or game.own_noses))
        self.put_race(layout, search)
        if self.session.alone and not search.beam:
            first = "touch-it" if game.turns < EXPLAINED_ROUNDS else None
            # The hand shows the nose. On a half it would be followed, and one wrong touch ends the round.
            layout.prompt = Prompt(
                first, "touch-it", game.turns, SPOTS, self.facing, shows=[self._noses()[0][0]]
            )
            layout.offer = Offer(self.field.keys(game.free_places), [self.seat_number(game.present[0])])

    def _noses(self) -> list[tuple[Point, Half, Colour]]:
        """One in the middle for all, or one at each child's seat."""
        sought, seats = self._round.sought, {p: self.seat(p) for p in self.session.game.present}
        if not self._round.own_noses:
            return [(CENTRE, Half(sought[0], nose=True), MOONLIGHT)]
        return [(nose_spot(seat), Half(sought[p], nose=True), seat.colour) for p, seat in seats.items()]

    def _put_verdict(self, layout: Layout, verdict: Verdict) -> None:
        field, noses, winner, gone, since = verdict
        layout.expire_at(
            *(since + after for after in (SLIDE_AFTER, WAKE_AFTER, SLIP_AWAY_AFTER, CLEAR_AFTER))
        )
        places = {field.half_at(place).partner: place for place in range(len(SPOTS))}
        for place in sorted(set(places.values()) - gone - {places[nose] for nose in noses.values()}):
            field.put_resting(layout, place, dim=layout.now >= since + SLIDE_AFTER)
        for at, nose in noses.items():
            answer = places[nose]
            if layout.now < since + SLIDE_AFTER:
                field.put_lifted(layout, answer, nose.partner)
                self._put_nose(layout, field, nose, at)
                if winner is not None:
                    self._put_hand(layout, winner, SPOTS[answer])
            elif layout.now < since + (SLIP_AWAY_AFTER if winner is None else WAKE_AFTER):
                field.put_joined(layout, answer, nose.partner, at, SHOWN_SCALE)
                self._put_nose(layout, field, nose, in_moon(nose, at, SHOWN_SCALE, 0, self.facing))
            elif winner is not None:
                field.put_whole(layout, nose.moon, at, SHOWN_SCALE)

    def _put_nose(self, layout: Layout, field: Field, nose: Half, at: Point) -> None:
        # At once, as every moment of a fade is lost to the race.
        art = field.moons.face(nose)
        shown = TURN._replace(origin=Sprite(art, at, SHOWN_SCALE * 1.15, self.facing))
        layer = Layer.OVER_LIFTED if self.session.search else Layer.LIFTED
        layout.put(("nose", nose.moon), art, at, SHOWN_SCALE, self.facing, layer=layer, motion=shown)

    def _put_hand(self, layout: Layout, player: int, at: Point) -> None:
        put_mitten(layout, self.seat_number(player), at.moved(0, 110, self.seat(player).angle), 0.65)

    def _put_scores(self, layout: Layout, rounds: int) -> None:
        winners = self.session.game.round_winners[:rounds]
        colours = tuple([None if winner is None else self.seat(winner).colour for winner in winners])
        layout.poses |= round_poses(colours, self.facing)
        best = min(self.best, ROUNDS)
        places = max(best, *map(winners.count, range(self.session.game.players)))
        put_best(layout, self.seat(0), best, places)
        for turn, winner in enumerate(winners):
            if winner is not None:
                seat, count = self.seat(winner), winners[:turn].count(winner)
                layout.poses["prize", turn] = prize_pose(self.prize(turn), seat, count, places, self.facing)

    def stray_touch(self, at: Point) -> None:
        if not (self.session.alone and self.session.search):
            super().stray_touch(at)

    def sitting_out(self, player: int) -> bool:
        return player in [hand.player for hand in self.session.game.hands] or super().sitting_out(player)

    def next_target(self, move: Move) -> Hashable | None:
        assert isinstance(move, Claim)
        if self.session.deserted:
            return "play on"
        if self.session.alone and self.session.search and not self.session.beam_style:
            return ("half", move.place)
        return super().next_target(move)
