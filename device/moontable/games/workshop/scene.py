"""The workshop's screen: one moon for everybody, or one each, on its way from paint to the sky."""

import math
from collections.abc import Iterable
from functools import partial

from moontable.drawing.new_moons import COLOURS as GROUNDS
from moontable.games.common.toy_scene import ToyScene
from moontable.games.workshop import drawing
from moontable.games.workshop.easel import CHOICES, PAUSE_SECONDS, CutPhase, Easel, Stage
from moontable.games.workshop.lesson import put_lesson
from moontable.games.workshop.pens import LANDS_WITHIN, Pens
from moontable.games.workshop.places import (
    NO_ROOM,
    SHARED,
    SHARED_TIMES,
    SWITCH,
    Stand,
    own_place,
    shared_place,
)
from moontable.inputs.events import Press
from moontable.rules.own_moon import MOST_MAKERS, OwnMoon
from moontable.session.lobby import Lobby
from moontable.stage.frame import Sheet, Sprite
from moontable.stage.geometry import Point, on_board
from moontable.stage.tween import HOP, WRIGGLE, Flourish
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, Action, Layout, Prompt
from moontable.ui.seating import (
    CORNERS,
    SEAT_ART,
    FigureSpot,
    figure_name,
    figure_spot,
    greet,
    put_figure,
    put_pad,
)
from moontable.ui.tricks import FOR_NEW_MOONS

ARRIVING_SECONDS = 0.7  # for a new moon's picture to be made
FLYING_SECONDS = drawing.FLIGHT.delay + drawing.FLIGHT.seconds
SAVING_SECONDS = 2.0  # from a change, which is the most that the plug can cost
LEFT_ALONE_SECONDS, DOZING_SECONDS, GOODNIGHT_SECONDS = 60.0, 8.0, 4.5
LIVELY_SECONDS = 20.0
SETTLING_SECONDS = 0.6  # small children touch twice, and that must not skip a stage
NOTE_SECONDS, NOTE_LEVEL = 0.22, 0.45
PROMPTS = [f"workshop-{word}" for word in ("paint", "eyes", "mouth", "trick", "cut", "fly")]  # by stage
SHOW_SOUNDS = {
    CutPhase.SETTLING: "star",
    CutPhase.SNIPPING: "workshop-snip",
    CutPhase.APART: "hop",
    CutPhase.OVER: "fit",
}


class WorkshopScene(ToyScene):
    """There is no wrong moon. Each is kept as a draft from its first dab until it flies."""

    name = "workshop"
    own_sounds = True

    def __init__(self, context: SceneContext, lobby: Lobby, leave: Action) -> None:
        super().__init__(context, lobby, leave)
        self.easels: dict[int, Easel] = {}  # by seat
        self._places: dict[Easel, Stand] = {}
        self._pens = Pens()
        self._known = bool(lobby.children) and all(
            lobby.who(s).noted(self.name, "made") for s in lobby.children
        )
        self._told: set[Stage] = set(Stage) if self._known else set()
        self._stirred_at, self._ends = self.now, math.inf
        self._noted_at = self._may_tell_at = -math.inf
        self._latest: Easel | None = None  # that a child did anything to
        self._own_drafts = {seat for seat in lobby.seats if lobby.own_moons.draft(seat)}
        self.one_each = bool(self._own_drafts & {*lobby.children}) and not lobby.own_moons.draft(SHARED)
        if not lobby.own_moons.has_room:
            self._tell_of_no_room()
        self._set_up(self.now)

    def art_to_preload(self) -> Iterable[str]:
        """The last is made first."""
        figures = [figure_name("sandman", s, self.lobby.sandmen.at(s).outfit) for s in self.lobby.seats]
        return [
            *(f"{figure}-{pose}" for pose in ("doze", "giggle", "wait") for figure in figures),
            *SEAT_ART,
            "icon/play",
            "workshop/",
            *(art for easel in self.easels.values() for art in (*easel.halves, easel.ground)),
        ]

    # The easels.

    def _set_up(self, shown_at: float) -> None:
        """Follow who is seated, and whether they share."""
        children = tuple(sorted(self.lobby.children))
        self.one_each &= bool(children)
        wanted = (
            {s: own_place(s, children) for s in children}
            if self.one_each
            else {SHARED: shared_place(children)}
        )
        for seat, easel in list(self.easels.items()):
            if wanted.get(seat) != self._places[easel]:
                self._pens.lift_from(easel, self.now)
            if seat not in wanted:
                self._save(self.easels.pop(seat))
        for seat in sorted(wanted.keys() - self.easels.keys()):
            rng, times = self.effects.rng, wanted[seat].times
            moon = self.lobby.own_moons.draft(seat) or OwnMoon(rng.randrange(len(GROUNDS)))
            self.easels[seat] = Easel(seat, moon, times, shown_at, rng)
            self._tell(self.easels[seat], shown_at - self.now + 0.3)
        self._places = {self.easels[seat]: place for seat, place in wanted.items()}
        self.art_edition = object()

    @property
    def _shown(self) -> list[tuple[Easel, Stand]]:
        return [(easel, place) for easel, place in self._places.items() if self.now >= easel.shown_at]

    def _switch(self) -> None:
        self._stir()
        if self._shown:  # or it is the same touch again
            self.one_each = not self.one_each
            self.effects.sound("shuffle")
            self._set_up(self.now + ARRIVING_SECONDS)

    def _stir(self, easel: Easel | None = None) -> None:
        self._stirred_at = self.now
        if easel:
            self._latest, easel.saves_at = easel, min(easel.saves_at, self.now + SAVING_SECONDS)

    def _signed(self, easel: Easel) -> OwnMoon:
        """Whoever is seated at it now has helped, beside any who did before."""
        seats = self.lobby.children if easel.seat == SHARED else [easel.seat]
        makers = dict.fromkeys((*easel.moon.makers, *filter(None, map(self.lobby.outfit, seats))))
        easel.moon = easel.so_far()._replace(makers=tuple(makers)[:MOST_MAKERS])
        return easel.moon

    def _save(self, easel: Easel) -> None:
        if easel.saves_at < math.inf and easel.stage != Stage.FLYING and not easel.is_blank:
            self.lobby.own_moons.keep_draft(easel.seat, self._signed(easel))
            self._own_drafts.add(easel.seat)
        easel.saves_at = math.inf

    def close(self) -> None:
        for easel in self.easels.values():
            self._save(easel)

    # Fingers.

    def pen_down(self, finger: int, at: Point, palm: bool) -> bool:
        if self.ends_by_itself:
            return True
        self._pens.land(finger, palm, self.now)
        self.pen_moved(finger, at)
        for easel, place in self._shown:
            if abs(place.on_moon(at)) <= LANDS_WITHIN:
                if easel.stage in (Stage.EYES, Stage.MOUTH, Stage.TRICK) and not palm:
                    self._choose(easel, None)
                elif easel.waits and not palm:
                    easel.touch(self.now)
                    self._stir()
                    self._do_trick(easel)
                return not palm or easel.stage == Stage.PAINT
        return False

    def pen_moved(self, finger: int, at: Point) -> bool:
        if (easel := self._pens.move(finger, at, self._shown, self.now)) is None:
            return False
        easel.touch(self.now)
        self._stir(easel)
        if sounds := self.now >= self._noted_at + NOTE_SECONDS:
            self._noted_at, height = self.now, -self._places[easel].on_moon(at).imag
            self.effects.echo(f"band-harp-{min(max(round(4.5 + height / 30), 1), 8)}", NOTE_LEVEL)
        return sounds or easel.stage == Stage.CUT  # a painter needs a new layout only now and then

    def pen_up(self, finger: int) -> None:
        self._pens.lift(finger, self.now)

    def sheets(self) -> tuple[Sheet, ...]:
        return tuple([easel.sheet for easel in self.easels.values() if easel.painting.total])

    def stray_touch(self, at: Point) -> None:
        self._stir()
        self.effects.sound("nudge")

    def _choose(self, easel: Easel, number: int | None) -> None:
        """None is whichever comes next."""
        easel.touch(self.now)
        easel.choose(easel.next_choice if number is None else number)
        self._answer_choice(easel)

    def _step(self, easel: Easel, way: int) -> None:
        easel.touch(self.now)
        if self.now >= easel.entered_at + SETTLING_SECONDS:
            self._go(easel, way)

    # Buttons.

    def press(self, press: Press) -> bool:
        if self.ends_by_itself or press.seat not in self.lobby.seats:
            return True
        self._stir()
        if self.lobby.sit(press.seat):
            self.effects.sound(f"seat-{press.seat + 1}")
            greet(self.effects, press.seat)
            if not self.one_each and press.seat in self._own_drafts:
                self.one_each = self.easels[SHARED].is_blank
            self._set_up(self.now + ARRIVING_SECONDS)
            return True
        easel = self.easels.get(press.seat if self.one_each else SHARED)
        self.effects.flourish(("figure", press.seat), HOP)
        if not easel or self._is_busy(easel) or (easel.stage != Stage.PAINT and easel.is_in_hand(self.now)):
            self.effects.sound(f"seat-{press.seat + 1}")
        elif easel.slap_moves_on(self.now):
            self._go(easel, 1)
        else:
            easel.slap(self.now)
            self._answer_choice(easel, slapped=True)
        return True

    def _is_busy(self, easel: Easel) -> bool:
        cutting = bool(easel.scribble) or easel.show != CutPhase.OVER
        return cutting or self.now < easel.shown_at or easel.stage == Stage.FLYING

    # From stage to stage.

    def _answer_choice(self, easel: Easel, slapped: bool = False) -> None:
        self._stir(easel)
        if easel.stage == Stage.TRICK:
            self._do_trick(easel)
        elif easel.stage == Stage.CUT or (easel.stage == Stage.PAINT and slapped):
            self.effects.sound("workshop-splash")
        else:
            instrument = ("marimba", "bells", "flute")[easel.stage]
            self.effects.sound(f"band-{instrument}-{1 + (easel.chosen or 0) % 8}")
            if easel.stage != Stage.PAINT:
                self._move_moon(easel, WRIGGLE)

    def _move_moon(self, easel: Easel, flourish: Flourish) -> None:
        """A movement goes by a sprite's scale, which differs between the parts of a small moon."""
        for part in drawing.PARTS:
            factor = (easel.times if part == "moon" else SHARED_TIMES) / SHARED_TIMES
            self.effects.flourish((part, easel.seat), drawing.as_if_scaled(flourish, factor))

    def _do_trick(self, easel: Easel) -> None:
        trick, place = FOR_NEW_MOONS[(easel.moon.trick or 0) % len(FOR_NEW_MOONS)], self._places[easel]
        self.effects.sound(trick.sound)
        self._move_moon(easel, trick.flourish)
        moon = Sprite("", place.at, 0.75 * place.times, place.angle)
        for prop in () if self.context.settings.table.calm else trick.props(moon, self.effects.rng):
            self.effects.show_briefly(*prop)

    def _go(self, easel: Easel, way: int) -> None:
        self._stir(easel)
        easel.goes_on_at, stage = math.inf, Stage(easel.stage + way)
        if stage == Stage.FLYING and not self._send_to_the_sky(easel):
            return
        self._pens.lift_from(easel, self.now)
        easel.enter(stage, self.now)
        self.art_edition = object()
        self.effects.sound("turn" if stage < Stage.FLYING else "workshop-fly")
        if stage == Stage.TRICK:
            self._do_trick(easel)
        self._tell(easel)

    def _send_to_the_sky(self, easel: Easel) -> bool:
        """With no room there, it stays as a draft."""
        if not self.lobby.own_moons.add(self._signed(easel)):
            easel.waits = True
            self._pens.lift_from(easel, self.now)
            self._do_trick(easel)
            self._tell_of_no_room()
            return False
        self.lobby.own_moons.keep_draft(easel.seat, None)
        self._own_drafts.discard(easel.seat)
        for seat in self.lobby.children:
            self.lobby.who(seat).note(self.name, "made", 1)
        self.lobby.sandmen.save()
        self._known = True
        self._told.discard(Stage.FLYING)
        self.effects.sparkle(drawing.sky_spot(self._places[easel]), 150, FLYING_SECONDS - 0.2)
        return True

    def _tell_of_no_room(self) -> None:
        if self.now >= self._may_tell_at:
            self._may_tell_at = self.now + LIVELY_SECONDS
            self.effects.announce("workshop-full", 0.3)

    def _tell(self, easel: Easel, after: float = 0.3) -> None:
        """Once a visit, however many moons there are."""
        if easel.stage not in self._told and not (easel.stage == Stage.CUT and easel.moon.corners):
            self._told.add(easel.stage)
            self.effects.say(PROMPTS[easel.stage], after)

    # Time passing.

    def wind_down(self) -> None:
        self.ends_by_itself, self._ends = True, self.now + GOODNIGHT_SECONDS
        for easel in self.easels.values():
            self._pens.lift_from(easel, self.now)
            easel.goes_on_at = math.inf
        self.close()
        self.effects.announce("workshop-later", 0)

    @property
    def _dozes_at(self) -> float:
        return -math.inf if self.ends_by_itself else self._stirred_at + LEFT_ALONE_SECONDS

    @property
    def _leaves_at(self) -> float:
        return self._ends if self.ends_by_itself else self._dozes_at + DOZING_SECONDS

    def next_deadline(self) -> float:
        due = (min(e.next_deadline, e.goes_on_at, e.saves_at, _gone_at(e)) for e in self.easels.values())
        return min(self._leaves_at, *due)

    def advance(self) -> None:
        now = self.now
        if now >= self._leaves_at:
            self.leave()
            return
        for easel in list(self.easels.values()):
            if now >= easel.next_deadline and (show := easel.advance(now)) is not None:
                self._answer_show(easel, show)
            if now >= easel.goes_on_at:
                self._go(easel, 1)
            if now >= easel.saves_at:
                self._save(easel)
            if now >= _gone_at(easel):
                self._pens.lift_from(self.easels.pop(easel.seat), now)
                self._set_up(now + ARRIVING_SECONDS)
                if not self.lobby.own_moons.has_room:
                    self._tell_of_no_room()

    def _answer_show(self, easel: Easel, show: CutPhase) -> None:
        if show in SHOW_SOUNDS:
            self.effects.sound(SHOW_SOUNDS[show])
        if show == CutPhase.SETTLING:
            self._pens.lift_from(easel, self.now)
            self._stir(easel)
            self.art_edition = object()
        elif show == CutPhase.OVER:
            self.effects.sparkle(self._places[easel].at, 1.2 * self._places[easel].radius)

    # The picture.

    def arrange(self, layout: Layout) -> None:
        asleep, calm = self.now >= self._dozes_at, self.context.settings.table.calm
        lively = not calm and self.now < self._stirred_at + LIVELY_SECONDS
        layout.expire_at(
            self._dozes_at, self._stirred_at + LIVELY_SECONDS, *(e.shown_at for e in self._places)
        )
        for easel, place in self._shown:
            shut = asleep or (lively and easel.moon.eyes is not None and drawing.blinks(layout, easel))
            drawing.put_moon(layout, easel, place, "shut" if shut else "open", calm)
            if easel.stage != Stage.FLYING and not self.ends_by_itself:
                layout.target(("moon", easel.seat), place.at, 1.4 * place.radius, bool)  # `pen_down` answers
                self._put_choices(layout, easel, place)
                self._put_ways(layout, easel, place)
                if easel is self._latest or self._latest not in self._places:
                    self._put_help(layout, easel, place)
        for seat in self.lobby.seats:
            if seated := seat in self.lobby.children:
                pose, spot = "doze" if asleep else "wait", FigureSpot(figure_spot(seat), 0.56)
                put_figure(layout, "sandman", seat, pose, spot, outfit=self.lobby.outfit(seat))
                layout.lamps |= set() if asleep else {seat}
            put_pad(layout, seat, False, ready=seated and not asleep)
        children = self.lobby.children
        if not self.ends_by_itself and (self.one_each or len(children) > 1 or self._own_drafts & {*children}):
            art = f"workshop/{'together' if self.one_each else 'one-each'}"
            layout.button("switch", art, SWITCH, self._switch)
        for at, angle in CORNERS:
            layout.put(("leave", angle), "icon/home", at, 0.62, angle, alpha=0.85)
            layout.target(("leave", angle), at, 0, self.leave)

    def _put_choices(self, layout: Layout, easel: Easel, place: Stand) -> None:
        if easel.stage not in CHOICES:
            return
        if len(place.choices) == 1:
            key, at = ("choice", easel.seat), place.choices[0]
            layout.poses |= drawing.choice_poses(key, easel.stage, easel.chosen, at, 0.8, place.angle)
            layout.target(key, at, 124, partial(self._choose, easel, None))
            return
        for number, at in zip(CHOICES[easel.stage], place.choices, strict=False):
            key, chosen = (easel.stage.name.lower(), number), number == easel.chosen
            layout.poses |= drawing.choice_poses(
                key, easel.stage, number, at, 1.16 if chosen else 0.96, place.angle
            )
            layout.target(key, at, 164, partial(self._choose, easel, number))
            if chosen:
                layout.glow("chosen", at, 310, alpha=1.0)

    def _put_ways(self, layout: Layout, easel: Easel, place: Stand) -> None:
        """The way on is small until there is something to go on with."""
        seat, has_room = easel.seat, self.lobby.own_moons.has_room
        size = 180 if seat == SHARED and not easel.is_blank else 124
        if easel.can_go_on:
            art = "icon/play" if easel.stage < Stage.CUT else "workshop/fly" if has_room else "workshop/full"
            layout.put(("on", seat), art, place.onward, size / 250, place.angle)
            layout.target(("on", seat), place.onward, size, partial(self._step, easel, 1))
            layout.expire_at(easel.goes_on_at - PAUSE_SECONDS)
            if self.now >= easel.goes_on_at - PAUSE_SECONDS:
                layout.timer(("on", seat), place.onward, (1.6 * size, size), easel.goes_on_at, MOONLIGHT)
        if easel.stage > Stage.PAINT:
            layout.put(("back", seat), "workshop/back", place.back, 0.72, place.angle)
            layout.target(("back", seat), place.back, 0, partial(self._step, easel, -1))
        if seat == SHARED and not has_room and easel.stage < Stage.CUT:
            layout.put(
                "no room", "workshop/full", on_board(NO_ROOM, place.angle), 0.5, place.angle, alpha=0.8
            )

    def _put_help(self, layout: Layout, easel: Easel, place: Stand) -> None:
        if easel.is_blank or not easel.can_go_on:
            words, spot = PROMPTS[easel.stage], place.at
            if not self._known and not easel.scribble and not easel.slaps:
                put_lesson(layout, easel, place)
        elif easel.stage < Stage.CUT or self.lobby.own_moons.has_room:
            words, spot = "workshop-next", place.onward
        else:
            return
        if not self._is_busy(easel):
            reminder = None if self._known else words
            layout.prompt = Prompt(None, reminder, (easel.seat, easel.stage, words), [spot], place.angle)


def _gone_at(easel: Easel) -> float:
    return easel.entered_at + FLYING_SECONDS if easel.stage == Stage.FLYING else math.inf
