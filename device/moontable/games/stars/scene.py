"""Stars on the table."""

import math
from collections.abc import Hashable, Iterable
from functools import partial

from moontable.games.common.game_scene import GameScene
from moontable.games.common.scenery import Prop, put_scenery
from moontable.games.stars import drawing
from moontable.games.stars.chart import CHARTS
from moontable.rules.events import Event
from moontable.rules.moves import Move
from moontable.rules.stars import Join, Joined, Stars
from moontable.rules.stars.grid import Star
from moontable.session.game_session import GameSession
from moontable.stage.geometry import CENTRE, FINGERTIP, Box, Point, board_angle
from moontable.stage.tween import HOP, SHAKE
from moontable.ui.layout import MOONLIGHT, WRONG_TRY, Action, Layer, Layout, Offer, Target
from moontable.ui.seating import FigureSpot, figure_spot, spare_spot

OPENING_SECONDS, LINE_SECONDS, WAKING_SECONDS, LAST_LOOK_SECONDS = 1.2, 0.4, 0.7, 1.6
WAKING_NOTES = 6  # they rise, as one box follows another
LINE_SHARE = 0.66  # of its length takes a tap, and the rest is its stars'
TAP_WITHIN, ON_STAR, STAR_SIZE = 45, 28, 100
DRAWN_AT = 0.7  # of a box's height, along a stroke
MOST_UNGROUPED = 6  # lines, which the moonbeam visits one by one


class StarsScene(GameScene[GameSession[Stars]]):
    """A line is drawn by a tap on it, a stroke from its star, or a tap on each of its stars."""

    art = ("stars/star", "stars/sleeper")

    def set_up(self) -> None:
        game = self.session.game
        self.chart = CHARTS[game.step - 1]
        self.picture = drawing.picture_art(self.lobby.tallies.finished(game.name), game.step)
        self._wakes_at: dict[int, float] = {}  # by box
        self._raised: Star | None = None  # the first of two that are being tapped
        self._boxes_running = 0
        self.animate_for(0 if game.joins else OPENING_SECONDS)

    def art_to_preload(self) -> Iterable[str]:
        width, height = self.chart.pitch
        lines = (
            f"stars/{look}-{size}" for look in ("dotted", "glowing", "bright") for size in (width, height)
        )
        creatures = (drawing.creature_art(player.seat, "") for player in self.session.lineup.players)
        return (
            *super().art_to_preload(),
            self.picture,
            f"stars/shutter-{width}x{height}",
            *lines,
            *creatures,
        )

    def figure_at(self, player: int) -> FigureSpot:
        """On whichever side of his pad is further from the grid."""
        seat = self.seat_number(player)
        return FigureSpot(
            max(figure_spot(seat), spare_spot(seat), key=lambda at: round(abs(at.x - CENTRE.x)))
        )

    def on_event(self, event: Event) -> None:
        self._raised = None
        if not isinstance(event, Joined):
            return
        self.drags.clear()  # or a second finger would play the next turn
        self.effects.sound("stars-line")
        self.effects.draw_eyes_to(self.chart.middles[event.line])
        self.show_hand(event.player, self.chart.middles[event.line])
        for box in event.boxes:
            self._wake(box, event.player)
        if event.boxes:
            self.cheer(event.player, WAKING_SECONDS)
        else:
            self._boxes_running = 0
        waking = max(self._wakes_at.values(), default=self.now) - self.now
        self.animate_for(max(LINE_SECONDS, waking) + LAST_LOOK_SECONDS * self.session.game.over)

    def _wake(self, box: int, player: int) -> None:
        """After whoever is still waking."""
        self._wakes_at[box] = max([self.now, *self._wakes_at.values()]) + WAKING_SECONDS
        after, self._boxes_running = self._wakes_at[box] - self.now, self._boxes_running + 1
        self.effects.sound(f"stars-wake-{min(self._boxes_running, WAKING_NOTES)}", after)
        self.effects.flourish(("creature", box), HOP, after)
        self.effects.sparkle(
            self.chart.boxes[box], 0.6 * self.chart.pitch[1], after, self.seat(player).colour, 6
        )

    def arrange_game(self, layout: Layout) -> None:
        game, chart = self.session.game, self.chart
        upright = self.facing if chart.size[0] == chart.size[1] else board_angle(self.facing)
        layout.put("picture", self.picture, CENTRE, angle=upright, layer=Layer.FLOOR)
        self._put_boxes(layout)
        open_lines = game.grid.open_lines(game.drawn)
        good = self.session.hint.narrow(open_lines) if self.turn_begun else open_lines
        glowing = good if good != open_lines else []
        for line in open_lines:
            drawing.put_line(layout, chart, line, "glowing" if line in glowing else "dotted")
        self._put_drawn(layout)
        if self.session.childs_turn:
            self._put_targets(layout, open_lines)
            self._invite(layout, open_lines, glowing)

    def _put_boxes(self, layout: Layout) -> None:
        chart, owners = self.chart, self.session.game.owners
        layout.expire_at(*self._wakes_at.values())
        for box, at in enumerate(chart.boxes):
            if box not in owners:
                drawing.put_shutter(layout, chart, box, self.facing)
                continue
            look = "asleep" if layout.now < self._wakes_at.get(box, -math.inf) else "awake"
            art, scale = (
                drawing.creature_art(self.seat_number(owners[box]), look),
                chart.pitch[1] / drawing.CREATURE_BOX,
            )
            layout.put(("creature", box), art, at, scale, self.seat(owners[box]).angle)

    def _put_drawn(self, layout: Layout) -> None:
        """The last line has its player's colour. Between two boxes that are won, the picture joins up."""
        game, chart = self.session.game, self.chart
        won = game.owners.keys()
        inner = {line for line, boxes in enumerate(game.grid.boxes_at) if len(won & boxes) == 2}
        for join in game.joins:
            if join is game.joins[-1] and not (join.boxes and self.settled):
                drawing.put_line(
                    layout, chart, join.line, "bright", drawing.pale(self.seat(join.player).colour)
                )
            elif join.line not in inner:
                drawing.put_line(layout, chart, join.line, "bright", MOONLIGHT)
        stars = {star for line, ends in enumerate(game.grid.ends) if line not in inner for star in ends}
        drawing.put_stars(layout, chart, stars, self._raised, self.facing)

    def _put_targets(self, layout: Layout, open_lines: list[int]) -> None:
        """A stroke may begin at any star or line. What it would draw shows in the child's colour."""
        chart, game = self.chart, self.session.game

        def put(key: Hashable, box: Box, action: Action, line: int | None = None) -> None:
            layout.targets[key] = Target(
                key,
                box,
                action,
                minor=line not in open_lines,
                drop=partial(self._stroke_ended, key, line),
                carry=partial(self._stroke_went_on, key, line),
                tap=partial(self._tapped, action),
                tap_within=TAP_WITHIN,
            )
            if (meant := self._meant(key, line)) in open_lines:
                drawing.put_line(layout, chart, meant, "bright", drawing.pale(self.seat(game.player).colour))

        # A box that is ready to be closed takes the taps on its three sides too.
        ready = [sides for sides in game.grid.sides if (sides & ~game.drawn).bit_count() == 1]
        for line, at in enumerate(chart.middles):
            if line in open_lines or not any(sides >> line & 1 for sides in ready):
                size = max(chart.length(line) * LINE_SHARE, FINGERTIP)
                put(("line", line), Box.around(at, size), partial(self._draw, line), line)
        for star, at in chart.stars.items():
            put(("star", star), Box.around(at, STAR_SIZE), partial(self._tap_star, star))
        for box in set(range(len(chart.boxes))) - game.owners.keys():
            key, place = ("box", box), Box.around(chart.boxes[box], *chart.pitch)
            layout.targets[key] = Target(key, place, partial(self._tap_box, box), minor=True)

    def _invite(self, layout: Layout, open_lines: list[int], glowing: list[int]) -> None:
        game, middles = self.session.game, self.chart.middles
        seat, columns = self.seat_number(game.player), self.chart.columns(open_lines)
        # The moonbeam goes first to a line that glows, or to the next box of a run.
        first = glowing or (game.grid.closing(game.drawn) if game.goes_again else [])
        groups = tuple(tuple(("line", line) for line in column) for column in columns)
        layout.offer = Offer(
            [key for group in groups for key in group],
            [seat],
            ("line", first[0]) if first else None,
            groups=groups if len(open_lines) > MOST_UNGROUPED else (),
        )
        words = "draw-again" if game.goes_again else "join-stars"
        spots, shows = ([middles[line] for line in lines] for lines in (open_lines, glowing))
        self.ask(layout, words, spots, not game.goes_again, shows)
        first_box = sum(join.player == game.player for join in game.joins if join.boxes) == 1
        if layout.prompt and game.goes_again and first_box and not self.lobby.who(seat).knows(game.name):
            layout.prompt = layout.prompt._replace(first=layout.prompt.reminder)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        boxes = (
            (box, Box.around(self.chart.boxes[box], *self.chart.pitch)) for box in self.session.game.owners
        )
        put_scenery(layout, self, (Prop(place, ("creature", box), sound="giggle") for box, place in boxes))

    def _meant(self, key: Hashable, touched: int | None) -> int | None:
        """By the finger that is on this target, if any is."""
        if (stroke := self.drags.stroke(key)) is None:
            return None
        return self.chart.stroked(*stroke, touched) if math.dist(*stroke) > TAP_WITHIN else touched

    def _stroke_went_on(self, key: Hashable, touched: int | None, at: Point) -> None:
        """It needn't end, so a finger that goes on round a box has drawn the first side."""
        if (stroke := self.drags.stroke(key)) and math.dist(*stroke) > DRAWN_AT * self.chart.pitch[1]:
            self._stroke_ended(key, touched, at)

    def _stroke_ended(self, key: Hashable, touched: int | None, at: Point) -> bool:
        line = self._meant(key, touched)
        self.drags.end(key)
        if line is not None:
            self._draw(line)
        return True

    def _tapped(self, action: Action, at: Point) -> None:
        """On the finest grid a line's target reaches over its stars, but a tap right on one means that."""
        if star := self.chart.star_near(at, ON_STAR):
            self._tap_star(star)
        else:
            action()

    def _draw(self, line: int) -> None:
        if Join(line) in self.session.game.legal_moves():
            self.play(Join(line))
        else:
            self.effects.flourish(("drawn", line), SHAKE)

    def _tap_star(self, star: Star) -> None:
        line = self.chart.between(self._raised, star) if self._raised else None
        self._raised = star
        if line is not None:
            self._draw(line)

    def _tap_box(self, box: int) -> str | None:
        """One that needs only one more line gets it."""
        game = self.session.game
        for line in game.grid.closing(game.drawn):
            if box in game.grid.closed_by(game.drawn, line):
                self.play(Join(line))
                return None
        return WRONG_TRY

    def lesson_move(self) -> Move:
        game = self.session.game
        return Join((game.grid.closing(game.drawn) or game.grid.open_lines(game.drawn))[0])

    def next_target(self, move: Move) -> Hashable:
        assert isinstance(move, Join)
        return ("line", move.place)

    def drop_spot(self, move: Move) -> Point:
        assert isinstance(move, Join)
        return self.chart.stars[self.session.game.grid.ends[move.place][1]]
