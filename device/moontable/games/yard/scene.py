"""The yard on the table: drag a machine, or tap it and then any mark in its lane."""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial

from moontable.games.common.beam_queue import BeamQueue
from moontable.games.common.game_scene import GameScene
from moontable.games.common.scenery import put_scenery
from moontable.games.yard import positions
from moontable.games.yard.coach import Coach
from moontable.games.yard.cues import beckon
from moontable.games.yard.drawing import ground_poses, helmet_poses, machine_poses
from moontable.games.yard.driving import Driving
from moontable.games.yard.kinds import kinds_of
from moontable.games.yard.marks import put_marks
from moontable.games.yard.positions import BUTTONS, at_seat, middle, outline
from moontable.games.yard.session import YardSession, moves_left
from moontable.games.yard.town import Town, beside_the_gate
from moontable.rules.events import Event
from moontable.rules.moves import Move, Undo
from moontable.rules.yard import GATE, Drive, Driven
from moontable.rules.yard.board import Parking
from moontable.stage.geometry import Box, Point
from moontable.stage.tween import GLIDE, HOP, Motion
from moontable.ui.layout import Action, Layer, Layout, Offer, Prompt, Target
from moontable.ui.prompter import point_at
from moontable.ui.seating import FigureSpot

LORRY = ("machine", 0)
TAP_WITHIN = 18  # so that a machine follows the finger almost at once
BUTTON_SIZE = 136
YOUNG_STEPS = (1, 2)
OPENING_SECONDS = 1.0  # for the lorry to toot
DRIVE_OUT, OUTSIDE = Motion(1.5, leap=0.02), GATE + 3.3
HOP_OVER = Motion(0.6, leap=0.12)  # for many machines at once, whose ways cross


@lru_cache(maxsize=2)
def _reaches(parking: Parking) -> list[range]:
    return [parking.reach(machine) for machine in range(len(parking.places))]


class YardScene(GameScene[YardSession]):
    """Nobody has a turn, so anyone may move anything. A machine that is boxed in sleeps."""

    backdrop = "sky/day"
    figure_art = "builder"
    art = ("yard/", "site/builder")

    @property
    def gear_at(self) -> Point:
        return positions.GEAR

    def set_up(self) -> None:
        game = self.session.game
        self.town = Town(self.lobby.tallies.finished(game.name))
        self._driving = Driving(self.session, self.effects, self.facing)
        self._coach = Coach(game.fewest, game.step in YOUNG_STEPS, self.now)
        self._beam_queue = BeamQueue(self.effects)
        self._is_new = not self.lobby.knows(game.name)
        self._has_tried = bool(game.turns)
        self._was_clear = self._is_clear
        self.drags.clear()  # the board may have turned under them
        self.animate_for(OPENING_SECONDS)
        if not game.turns:
            self.effects.sound("site-lorry", 0.2)
            self.effects.flourish(LORRY, beckon(self._driving.heading(0), 12), 0.3)

    def art_to_preload(self) -> Iterable[str]:
        return [*super().art_to_preload(), *self.town.art]

    def on_event(self, event: Event) -> None:
        if isinstance(event, Driven) and (event.machine, event.end) == (0, GATE):
            self._driving.put_back(GLIDE)
            self.animate_for(DRIVE_OUT.seconds)
            self.effects.sound("fit", 0.3)
            self.effects.sparkle(self.on_board(positions.GATEWAY), after=0.4)
            for player in self.session.game.present:
                self.cheer(player, 0.3)

    def handle_events(self) -> None:
        super().handle_events()
        if self._is_clear and not self._was_clear and not self.session.game.over:
            self.effects.sound("site-sign", 0.4)
            self.effects.flourish(LORRY, beckon(self._driving.heading(0)), 0.7)
        self._was_clear = self._is_clear

    @property
    def _is_clear(self) -> bool:
        return GATE in _reaches(self.session.game.parking)[0]

    @property
    def _next_to_move(self) -> int | None:
        """The machine that the table is showing, if any."""
        hint = self.session.shown
        return hint.machine if hint else 0 if self._is_clear and not self.session.game.over else None

    # What the children do.

    def _send(self, machine: int, place: int | None = None) -> None:
        """By a tap or the moonbeam. A second tap at once would land on whatever the first had put there."""
        if self.accept_tap(machine):
            self.drags.end(("machine", machine))
            self._driving.send(
                machine, self._driving.tap_place(machine) if place is None else place, self.now
            )
            self._tried()

    def _carried(self, machine: int, at: Point) -> None:
        self._driving.carry(machine, at, self.now)
        self.handle_events()

    def _dropped(self, machine: int, _: Point) -> bool:
        self.drags.end(("machine", machine))
        if meant := self._driving.drop(machine, self.now):
            self._tried()
        self.handle_events()
        return meant

    def _tried(self) -> None:
        self._has_tried = True
        self._coach.note_try(moves_left(self.session.game), self.now)
        self._beam_queue.pass_on(self.now)
        self.handle_events()

    def _hint(self) -> None:
        """It is for the yard as it is seen, so the machines in hand are parked first."""
        for machine in list(self._driving.traffic.held):
            self._driving.park(machine, self.now)
        if not self.session.game.over:
            self.session.show_hint(self.now)
        if hint := self.session.shown:
            way = hint.place - self.session.game.places[hint.machine]
            self.effects.flourish(("machine", hint.machine), beckon(self._driving.heading(hint.machine, way)))
        self._took_stock("star", GLIDE)

    def _undo(self) -> None:
        """While a machine is in hand, that is the move which is taken back."""
        game, held = self.session.game, self._driving.traffic.held
        if game.past and all(abs(place - game.places[machine]) < 0.5 for machine, place in held.items()):
            self.session.play(Undo(), self.now)
        self._took_stock("yard-reverse" if game.past or held else "nudge", GLIDE)

    def _restart(self) -> None:
        if not self.accept_tap("restart"):
            return
        session, before = self.session, self.session.game
        if session.can_restore:
            session.restore(self.now)
        elif before.past:
            session.play(Undo(len(before.past)), self.now)
        self._took_stock("nudge" if session.game is before else "deal", HOP_OVER)

    def _took_stock(self, sound: str, motion: Motion) -> None:
        """After any of the three buttons, no hand has a machine."""
        self.drags.clear()
        self._driving.put_back(motion)
        self._coach.begin_afresh(moves_left(self.session.game))
        self.effects.sound(sound)
        self.handle_events()

    def touched(self) -> None:
        super().touched()
        self._coach.busy_until(self.now)

    def beam_called(self, lap_seconds: float, laps_end: float) -> None:
        super().beam_called(lap_seconds, laps_end)
        self._coach.busy_until(self.now)

    def stray_slap(self, seat: int) -> None:
        self._beam_queue.ask(seat)

    @property
    def _abandoned(self) -> list[int]:
        """Machines whose drag has ended with no drop, as it does under a parent's page."""
        return [machine for machine in self._driving.traffic.held if not self.drags.at(("machine", machine))]

    def next_deadline(self) -> float:
        return self.now if self._abandoned else super().next_deadline()

    def advance(self) -> None:
        if not (abandoned := self._abandoned):
            super().advance()
        for machine in abandoned:
            self._driving.park(machine, self.now)
            self.handle_events()

    # What they see.

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        put_scenery(layout, self, beside_the_gate(self.town, self.facing)[1])

    def arrange_game(self, layout: Layout) -> None:
        game = self.session.game
        layout.poses |= ground_poses(self.facing, self._is_clear)
        layout.poses |= beside_the_gate(self.town, self.facing)[0]
        self._put_helmet(layout)
        for machine in range(len(game.machines)):
            self._put_machine(layout, machine)
        if game.over:
            return
        held = self._driving.traffic.held
        marks = put_marks(layout, self.session, self._driving, self.facing, self._send)
        keys: list[Hashable] = []
        for machine, reach in enumerate(_reaches(game.parking)):
            if len(reach) > 1 and machine not in held:
                keys += [("machine", machine), *marks.get(machine, ())]
        spots = [layout.targets[key].box.centre for key in keys]
        keys += self._put_buttons(layout)
        seats, first = self._beam_queue.seats(layout, self.lobby.children), self._prompt(layout, spots)
        layout.offer = Offer(keys, seats, first if first in keys else None, len(self.lobby.children) > 1)

    def _put_machine(self, layout: Layout, index: int) -> None:
        game, driving, key = self.session.game, self._driving, ("machine", index)
        machine, place, motion = game.machines[index], driving.traffic.place(index), driving.motion(index)
        if game.over or index in driving.traffic.held or (index == 0 and self._is_clear):
            look = "glad"
        else:
            look = "asleep" if index and len(_reaches(game.parking)[index]) == 1 else "awake"
        if not game.over:
            look = driving.cues.look(layout, index) or look
            layout.targets[key] = Target(
                key,
                outline(machine, place, self.facing),
                partial(self._send, index),
                drop=partial(self._dropped, index),
                carry=partial(self._carried, index),
                tap_within=TAP_WITHIN,
                on_rails=True,
            )
        elif index == 0:
            place, motion = OUTSIDE, DRIVE_OUT
        if index == self._next_to_move:
            at, art = middle(machine, place, self.facing), f"yard/shine-{machine.length}"
            layout.put(
                ("shine", index),
                art,
                at,
                1,
                driving.heading(index),
                layer=Layer.FLOOR,
                motion=motion,
                rides=key,
            )
        kind = kinds_of(game.machines)[index]
        layout.poses |= machine_poses(index, machine, kind, place, self.facing, look, motion)

    def _put_helmet(self, layout: Layout) -> None:
        game, at = self.session.game, self.on_board(positions.HELMET)
        if game.hints:
            return
        left = game.fewest - game.turns + game.golden
        layout.poses |= helmet_poses(game.fewest, left, self.facing)
        if left > 0:
            hop = partial(self.effects.flourish, "helmet", HOP)
            layout.targets["helmet"] = Target("helmet", Box.around(at, 170), hop, says="helmet", minor=True)

    def _put_buttons(self, layout: Layout) -> list[Hashable]:
        """Returns those that would do something. The others are faint."""
        begun, restores = bool(self.session.game.past), self.session.can_restore
        buttons: dict[str, tuple[str, Action, float, bool]] = {
            "hint": ("hint", self._hint, 0.98, True),
            "undo": ("undo", self._undo, 0.86, begun),
            "restart": ("restore" if restores else "restart", self._restart, 0.78, begun or restores),
        }
        for key, (art, action, scale, useful) in buttons.items():
            at, turn = self.on_board(BUTTONS[key]), Motion(0.3, turns_over=True)
            layout.put(
                key, f"yard/button-{art}", at, scale, self.facing, alpha=1 if useful else 0.35, motion=turn
            )
            layout.target(key, at, BUTTON_SIZE, action)
        return [key for key, (*_, useful) in buttons.items() if useful]

    def _prompt(self, layout: Layout, movable: list[Point]) -> Hashable:
        """Only a child who is new to the game is told unasked. Returns what the beam should go to first."""
        game, coach = self.session.game, self._coach
        if self._next_to_move is not None:
            key = ("machine", self._next_to_move)
            words, at = "drive-out" if self._is_clear else "follow-hint", layout.targets[key].box.centre
            first = words if self._is_new and (self._is_clear or game.hints == 1) else None
            layout.prompt = Prompt(first, words, key, [at], self.facing)
            return key
        layout.expire_at(*coach.moments())
        if coach.points(layout.now):
            bulb = self.on_board(BUTTONS["hint"])
            layout.prompt = Prompt(
                "stuck" if coach.speaks(layout.now) else None, None, "hint", [bulb], self.facing
            )
            point_at(layout, bulb, self.facing)
            return "hint"
        first = "slide" if self._is_new and self.settled and not self._has_tried else None
        reminder = first if game.step in YOUNG_STEPS else None
        layout.prompt = Prompt(first, reminder, None, movable, self.facing, correction="slide")
        return None

    def pad_of(self, seat: int) -> Point:
        return at_seat(positions.PADS, seat, self.facing)

    def figure_at(self, player: int) -> FigureSpot:
        return FigureSpot(at_seat(positions.FIGURES, self.seat_number(player), self.facing), 0.52)

    def ready(self, player: int) -> bool:
        return True

    def lit(self, player: int) -> bool:
        """A lit pad's glow would spill into the yard, so only the lamps are on."""
        return False

    def lamps(self) -> frozenset[int]:
        return frozenset(map(self.seat_number, self.session.children))

    def pose(self, player: int) -> str:
        pose = super().pose(player)
        return "wait" if pose == "search" and not self.session.shown else pose

    def lesson_move(self) -> Move:
        return self.session.game.next_slide

    def next_target(self, move: Move) -> Hashable | None:
        assert isinstance(move, Drive)
        marked = move.machine == self.session.last_machine and not self.session.shown
        if marked and move.place != self._driving.tap_place(move.machine):
            return ("mark", move.machine, move.place)
        return ("machine", move.machine)

    def drop_spot(self, move: Move) -> Point | None:
        assert isinstance(move, Drive)
        return middle(self.session.game.machines[move.machine], move.place, self.facing)
