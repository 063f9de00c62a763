"""The warm-up: touch one half, and then the half that fits it."""

from collections.abc import Hashable
from functools import partial

from moontable.games.common.field import (
    FOURTEEN_SCALE,
    FOURTEEN_SPOTS,
    OPENING_SHUFFLE_AFTER,
    Field,
    cue_fit,
    cue_miss,
    in_moon,
    put_whole,
)
from moontable.games.common.game_scene import GameScene
from moontable.rules.events import Event, Matched, Missed, Shuffled
from moontable.rules.moves import Move
from moontable.rules.warmup import Pair, Warmup
from moontable.session.game_session import GameSession
from moontable.stage.geometry import Point
from moontable.ui.layout import Layer, Layout, Prompt

# Seconds from the second touch.
MEET_AFTER, PART_AFTER, SHRINK_AFTER = 0.45, 1.3, 1.9
MISFIT_GAP = 84


class WarmupScene(GameScene[GameSession[Warmup]]):
    """Nobody has a turn, so every lamp is on and anyone may touch."""

    ending_prompt = "all-moons"

    def set_up(self) -> None:
        self._field = Field(self.context, self.session, FOURTEEN_SPOTS, FOURTEEN_SCALE, "face")
        self._chosen: int | None = None
        self._tries: dict[int, tuple[int, float]] = {}  # by place: where the two halves meet, and since when
        self._sides: dict[int, int] = {}  # two that don't fit lie side by side, a nose on the left

    def on_event(self, event: Event) -> None:
        if isinstance(event, Shuffled):
            self.animate_for(self._field.shuffle(self.session.game.halves, OPENING_SHUFFLE_AFTER))
        elif isinstance(event, Matched | Missed):
            self._tries |= dict.fromkeys(event.places, (event.places[1], self.now))
            if isinstance(event, Missed):
                halves = self.session.game.halves
                left, right = sorted(event.places, key=lambda place: not halves[place].nose)
                self._sides |= {left: -1, right: 1}
                cue_miss(self.effects, event.places, MEET_AFTER)
                return
            cue_fit(self.effects, event.moon, FOURTEEN_SPOTS[event.places[1]], MEET_AFTER)
            self.effects.say("fits", MEET_AFTER)
            self.animate_for(SHRINK_AFTER)
            for player in range(self.session.game.players):
                self.cheer(player, MEET_AFTER)

    def arrange_game(self, layout: Layout) -> None:
        game, field = self.session.game, self._field
        for place, half in enumerate(game.halves):
            meeting, since = self._tries.get(place, (place, 0.0))
            layout.expire_at(since + MEET_AFTER, since + PART_AFTER, since + SHRINK_AFTER)
            at = field.spots[meeting]
            if half.moon in game.whole:
                if layout.now < since + MEET_AFTER:
                    field.put_lifted(layout, place, half, in_moon(half, at, field.scale), field.scale)
                elif place == meeting and (place in self._tries or half.nose):
                    self._put_moon(layout, half.moon, at, since)
                continue
            if place == self._chosen:
                layout.halo(place, field.spots[place], 256)
                field.put_lifted(layout, place, half, scale=field.scale * 1.18)
            elif layout.now < since + PART_AFTER:
                field.put_lifted(
                    layout, place, half, at.moved(self._sides[place] * MISFIT_GAP, 0), field.scale
                )
            else:
                field.put_resting(layout, place)
            layout.target(("half", place), field.spots[place], 200, partial(self._touched, place))
        if self.settled and not game.over:
            spots = [field.spots[place] for place in game.places if place != self._chosen]
            first = None if game.turns or self._chosen is not None else "pair"
            layout.prompt = Prompt(first, "pair", (game.turns, self._chosen), spots, self.seat(0).angle)

    def _put_moon(self, layout: Layout, moon: int, at: Point, since: float) -> None:
        if layout.now < since + SHRINK_AFTER:
            put_whole(layout, moon, at, self._field.scale)
        else:
            layout.put(("whole", moon), f"moon/{moon}-whole", at, 0.6, layer=Layer.FLOOR)

    def _touched(self, place: int) -> None:
        unseen = self._field.out_of_date
        self._field.skip_shuffle()
        if unseen or not self.accept_tap(place):
            return
        first, self._chosen = self._chosen, None
        if first is None:
            self._chosen = place
        elif first != place:
            self.play(Pair(first, place))

    def lit(self, player: int) -> bool:
        return True

    def lesson_move(self) -> Move:
        game = self.session.game
        return Pair(game.places[0], game.halves.index(game.halves[game.places[0]].partner))

    def next_target(self, move: Move) -> Hashable | None:
        assert isinstance(move, Pair)
        return ("half", move.second if self._chosen == move.first else move.first)
